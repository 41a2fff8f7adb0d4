import { api, useApi } from '../api/client';

/** For their `total`. Until a scan has completed there is no score, and a lack of findings is no good news. */
export const useCompletedScans = (targetId: string | undefined) =>
  useApi(api.scans.list, { targetId, status: 'completed', preview: false, limit: 1 });
