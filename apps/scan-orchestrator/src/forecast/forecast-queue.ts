import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { findLicense, refuseIfInactive } from '../licenses/license.js';
import { Capacity } from '../runners/capacity.js';
import { statusOf } from '../runners/runner.js';
import { toWaitingFor } from '../scans/origins.js';
import { isWaiting } from '../scans/scan-status.js';
import type { Place } from '../scans/scan.js';
import { History } from './history.js';
import { formLines, frontOf, type Line, positionOf } from './lines.js';
import { listLiveScans, type LiveScan } from './live-scans.js';
import { rehearse } from './rehearsal.js';

/** It bounds the work of one request. A start further back than this would be a guess anyway. */
const MAX_REHEARSED = 1000;

/**
 * The places of those of an account's scans that are waiting, by id. The queries do not grow with their number.
 * A caller that has just loaded the capacity passes it, since a large fleet is the slowest thing to read.
 */
export async function findPlaces(
  tx: Tx,
  accountId: string,
  scans: Scan[],
  now: Date,
  loaded?: Capacity,
): Promise<Map<string, Place>> {
  const askedIds = new Set(scans.flatMap(({ id, status }) => (isWaiting(status) ? [id] : [])));
  if (askedIds.size === 0) return new Map();

  const capacity = loaded ?? (await Capacity.load(tx, await findLicense(tx, accountId), now));
  const live = await listLiveScans(tx, accountId);
  const waiting = live.filter(({ status }) => isWaiting(status));
  const claimed = live.filter(({ status }) => !isWaiting(status));
  const lines = formLines(waiting, now);
  const starts = await forecastStarts(tx, capacity, claimed, frontOf(lines, waiting[MAX_REHEARSED]));

  return new Map(
    waiting
      .filter(({ id }) => askedIds.has(id))
      .map((scan) => [
        scan.id,
        {
          queuePosition: positionOf(scan, lines, capacity),
          estimatedStartAt: showStart(scan, starts.get(scan.id), now),
          waitingFor: toWaitingFor(scan, capacity.aheadOf(scan)),
        },
      ]),
  );
}

async function forecastStarts(
  tx: Tx,
  { license, runners, now }: Capacity,
  claimed: LiveScan[],
  lines: Line[],
) {
  const onlineRunners = runners.filter((runner) => statusOf(runner, now) === 'online');
  if (refuseIfInactive(license) || onlineRunners.length === 0) return new Map<string, number>();

  const targetIds = [...claimed, ...lines.flatMap(({ scans }) => scans)].map(({ targetId }) => targetId);
  const history = await History.load(tx, license.accountId, targetIds, now);
  return rehearse({ license, onlineRunners, claimed, lines, history, now: now.getTime() });
}

/** A scan that needs only to be claimed has been due since it was offered. */
function showStart({ status, updatedAt }: LiveScan, start: number | undefined, now: Date): string | null {
  if (start === undefined) return null;
  const isDue = status === 'pending_runner' && start === now.getTime();
  return (isDue ? updatedAt : new Date(start)).toISOString();
}
