import { api } from '../api/client';
import { useApi } from '../api/use-api';

export function useProviders() {
  const query = useApi(api.integrations.listProviders, {}, { staleTime: Infinity, refetchInterval: false });
  return { query, providers: query.data?.providers ?? [] };
}
