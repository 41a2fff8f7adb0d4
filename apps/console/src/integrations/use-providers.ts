import { api, useApi } from '../api/client';

export function useProviders() {
  const query = useApi(api.integrations.listProviders, {}, { staleTime: Infinity, refetchInterval: false });
  return { query, providers: query.data?.providers ?? [] };
}
