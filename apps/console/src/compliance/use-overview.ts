import { api, POLL, useApi } from '../api/client';

export const useOverview = () =>
  useApi(
    api.compliance.getOverview,
    {},
    { refetchInterval: ({ state }) => (state.data?.isCurrent === false ? POLL.live : POLL.calm) },
  );
