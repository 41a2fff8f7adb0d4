import { api } from '../api/client';
import { POLL } from '../api/query-client';
import { useApi } from '../api/use-api';

export const useOverview = () =>
  useApi(
    api.compliance.getOverview,
    {},
    { refetchInterval: ({ state }) => (state.data?.isCurrent === false ? POLL.live : POLL.calm) },
  );
