import { api } from '../api/client.js';
import { POLL } from '../api/query-client.js';
import { useApi } from '../api/use-api.js';

export const useOverview = () =>
  useApi(
    api.compliance.getOverview,
    {},
    { refetchInterval: ({ state }) => (state.data?.isCurrent === false ? POLL.live : POLL.calm) },
  );
