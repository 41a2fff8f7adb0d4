import { testingWindowAt, type TestingWindow } from '@sortie/domain';
import type { Tx } from '../context.js';
import { BusyOrigins, type Destination, listOriginHolders } from './origins.js';

/** An unclaimed scan, with what its target says now about where and when it may run. */
export interface WaitingScan extends Destination {
  id: string;
  runnerId: string | null;
  pinnedRunnerIds: string[];
  isInWindow: boolean;
}

/** Oldest first, without those that a stop-all is about to cancel. */
export async function listWaiting(
  tx: Tx,
  accountId: string,
  status: 'queued' | 'pending_runner',
  now: Date,
): Promise<WaitingScan[]> {
  const rows = await tx.$queryRaw<(Omit<WaitingScan, 'isInWindow'> & { windows: string })[]>`
    SELECT scans.id, scans.scan_url AS "scanUrl", scans.network, scans.visibility::text, requested_runner_id AS "runnerId",
      coalesce(pinned_runner_ids, '{}')::text[] AS "pinnedRunnerIds",
      coalesce(targets.rules ->> 'testingWindows', '[]') AS windows
    FROM scans JOIN targets ON targets.id = target_id
    WHERE scans.account_id = ${accountId}::uuid AND status = ${status}::scan_status AND stop_requested_at IS NULL
    ORDER BY scans.created_at, scans.id`;

  // Many scans share a few sets of windows.
  const open = [...new Set(rows.map(({ windows }) => windows))].filter(
    (windows) => testingWindowAt(JSON.parse(windows) as TestingWindow[], now).isOpen,
  );
  return rows.map(({ windows, ...scan }) => ({ ...scan, isInWindow: open.includes(windows) }));
}

/** The pending scans of a network whose window is open, and whose origin no claimed scan is using. */
export async function listClaimable(tx: Tx, accountId: string, network: string, now: Date) {
  const pending = await listWaiting(tx, accountId, 'pending_runner', now);
  const inWindow = pending.filter((scan) => scan.network === network && scan.isInWindow);
  if (inWindow.length === 0) return [];
  const busy = new BusyOrigins(await listOriginHolders(tx, accountId));
  return inWindow.filter((scan) => !busy.aheadOf(scan));
}
