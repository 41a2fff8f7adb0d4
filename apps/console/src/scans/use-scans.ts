import { useEffect, useRef } from 'react';
import { refreshAll } from '../api/query-client';
import { api, POLL, useApi } from '../api/client';

const IDLE_POLL_MS = 5000;

export const useLiveScans = () =>
  useApi(
    api.scans.list,
    { live: true, limit: 100 },
    { refetchInterval: ({ state }) => (state.data?.total ? POLL.live : IDLE_POLL_MS) },
  );

/** For their `total`. Until a scan has completed there is no score, and a lack of findings is no good news. */
export const useCompletedScans = (targetId: string | undefined) =>
  useApi(api.scans.list, { targetId, status: 'completed', preview: false, limit: 1 });

/** The end of a scan changes findings, reports and scores, whichever of them is on screen. */
export function useRefreshWhenScansEnd(): void {
  const scans = useLiveScans().data?.scans;
  const before = useRef(scans);
  useEffect(() => {
    const hasOneEnded = before.current?.some(({ id }) => !scans?.some((scan) => scan.id === id));
    before.current = scans;
    if (hasOneEnded) refreshAll();
  }, [scans]);
}
