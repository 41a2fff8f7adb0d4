import { api } from '../api/client';
import { useApi } from '../api/use-api';

/** For their `total`. Until a scan has completed there is no score, and a lack of findings is no good news. */
export const useCompletedScans = (targetId: string | undefined) =>
  useApi(api.scans.list, { targetId, status: 'completed', preview: false, limit: 1 });
