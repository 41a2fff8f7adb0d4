import { api } from '../api/client.js';
import { useApi } from '../api/use-api.js';

export const useProviders = () =>
  useApi(api.integrations.listProviders, {}, { staleTime: Infinity }).data?.providers ?? [];
