import { api } from '../api/client.js';
import { useApi } from '../api/use-api.js';

export function useProviders() {
  const query = useApi(api.integrations.listProviders, {}, { staleTime: Infinity, refetchInterval: false });
  return { query, providers: query.data?.providers ?? [] };
}
