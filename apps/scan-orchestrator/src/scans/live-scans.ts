import { DEFAULT_MAX_MINUTES, type ScanStatus, type TargetRules } from '@sortie/contracts';
import { testingWindowAt } from '@sortie/domain';
import { expressionBuilder, sql } from 'kysely';
import { kysely, type Tx } from '../context.js';
import type { DB } from '../generated/tables.js';
import { BusyOrigins, listOriginHolders } from './origins.js';
import { HOLDS_RUNNER, WAITING } from './scan-status.js';

/** A scan that waits for a runner, or holds one. */
export type LiveScan = Awaited<ReturnType<typeof listLiveScans>>[number];
/** An unclaimed scan, with what its target says now about where and when it may run. */
export type WaitingScan = Awaited<ReturnType<typeof listWaiting>>[number];

/** One of a scan's rules. Until it is claimed, a scan follows its target's. */
function rule<Name extends keyof TargetRules>(name: Name) {
  const eb = expressionBuilder<DB, 'scans' | 'targets'>();
  const ifWaiting = eb.case().when('status', 'in', WAITING.status.in);
  const rules = ifWaiting.then(eb.ref('targets.rules')).else(eb.ref('scans.rules')).end();
  return sql<NonNullable<TargetRules[Name]> | null>`${rules} -> ${sql.lit(name)}`.as(name);
}

/** Oldest first, without those that a stop-all is about to cancel. */
const selectLive = (tx: Tx, accountId: string, statuses: ScanStatus[]) =>
  kysely(tx)
    .selectFrom('scans')
    .innerJoin('targets', 'targets.id', 'targetId')
    .select(['scans.id', 'scans.scanUrl', 'scans.network', 'scans.visibility'])
    .select(['runnerId', 'pinnedRunnerIds', rule('testingWindows')])
    .where('scans.accountId', '=', accountId)
    .where('status', 'in', statuses)
    .where('outcome', 'is', null)
    .where('stopRequestedAt', 'is', null)
    .orderBy('scans.createdAt')
    .orderBy('scans.id');

export async function listLiveScans(tx: Tx, accountId: string) {
  const scans = await selectLive(tx, accountId, [...WAITING.status.in, ...HOLDS_RUNNER.status.in])
    .select(['status', 'targetId', 'engine', 'modelPreset', 'parentScanId', 'scans.updatedAt'])
    .select(['deadlineAt', 'startedAt', rule('maxMinutes'), rule('authorization')])
    .execute();
  return scans.map((scan, ageRank) => ({
    ...scan,
    ageRank,
    isRetest: scan.parentScanId !== null,
    maxMinutes: scan.maxMinutes ?? DEFAULT_MAX_MINUTES,
  }));
}

export async function listWaiting(tx: Tx, accountId: string, status: 'queued' | 'pending_runner', now: Date) {
  // Many scans share a few sets of windows, and time zones are slow to work out.
  const isOpen = new Map<string, boolean>();
  return (await selectLive(tx, accountId, [status]).execute()).map(({ testingWindows, ...scan }) => {
    const key = JSON.stringify(testingWindows);
    const isInWindow = isOpen.get(key) ?? testingWindowAt(testingWindows ?? [], now).isOpen;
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
