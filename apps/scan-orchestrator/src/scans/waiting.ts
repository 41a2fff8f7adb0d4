import { testingWindowAt } from '@sortie/domain';
import { kysely, type Tx } from '../context.js';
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
  const rows = await kysely(tx)
    .selectFrom('scans')
    .innerJoin('targets', 'targets.id', 'targetId')
    .select([
      'scans.id',
      'scans.scanUrl',
      'scans.network',
      'scans.visibility',
      'requestedRunnerId as runnerId',
      'pinnedRunnerIds',
    ])
    .select((eb) => eb.ref('targets.rules', '->').key('testingWindows').as('windows'))
    .where('scans.accountId', '=', accountId)
    .where('status', '=', status)
    .where('stopRequestedAt', 'is', null)
    .orderBy('scans.createdAt')
    .orderBy('scans.id')
    .execute();

  // Many scans share a few sets of windows, and time zones are slow to work out.
  const isOpen = new Map<string, boolean>();
  return rows.map(({ windows, ...scan }) => {
    const key = JSON.stringify(windows);
    const isInWindow = isOpen.get(key) ?? testingWindowAt(windows ?? [], now).isOpen;
    isOpen.set(key, isInWindow);
    return { ...scan, isInWindow };
  });
}

/** The pending scans of a network whose window is open, and whose origin no claimed scan is using. */
export async function listClaimable(tx: Tx, accountId: string, network: string, now: Date) {
  const pending = await listWaiting(tx, accountId, 'pending_runner', now);
  const inWindow = pending.filter((scan) => scan.network === network && scan.isInWindow);
  if (inWindow.length === 0) return [];
  const busy = new BusyOrigins(await listOriginHolders(tx, accountId));
  return inWindow.filter((scan) => !busy.aheadOf(scan));
}
