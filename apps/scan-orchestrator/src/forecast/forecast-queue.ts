import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { findLicense, refuseIfInactive } from '../licenses/license.js';
import { Capacity } from '../runners/capacity.js';
import { statusOf } from '../runners/runner.js';
import { toWaitingFor } from '../scans/origins.js';
import { isWaiting } from '../scans/scan-status.js';
import type { QueueForecast } from '../scans/scan.js';
import { listLiveScans, type LiveScan } from '../scans/live-scans.js';
import { History } from './history.js';
import { simulateQueue } from './simulation.js';
import { groupIntoLines, linesAheadOf, positionOf, type WaitingLine } from './waiting-lines.js';

/** It bounds the work of one request. A start further back than this would be a guess anyway. */
const MAX_SIMULATED = 1000;

/**
 * Forecasts those of these scans that are waiting, by id, in a fixed number of queries.
 * A caller that has just loaded the capacity passes it, since a large fleet is the slowest thing to read.
 */
export async function forecastQueue(
  tx: Tx,
  accountId: string,
  scans: Scan[],
  now: Date,
  loaded?: Capacity,
): Promise<Map<string, QueueForecast>> {
  const askedIds = new Set(scans.flatMap(({ id, status }) => (isWaiting(status) ? [id] : [])));
  if (askedIds.size === 0) return new Map();

  const capacity = loaded ?? (await Capacity.load(tx, await findLicense(tx, accountId), now));
  const live = await listLiveScans(tx, accountId);
  const waiting = live.filter(({ status }) => isWaiting(status));
  const claimed = live.filter(({ status }) => !isWaiting(status));
  const lines = groupIntoLines(waiting, now);
  const starts = await forecastStarts(tx, capacity, claimed, linesAheadOf(lines, waiting[MAX_SIMULATED]));

  return new Map(
    waiting
      .filter(({ id }) => askedIds.has(id))
      .map((scan) => [
        scan.id,
        {
          queuePosition: positionOf(scan, lines, capacity),
          estimatedStartAt: toEstimatedStart(scan, starts.get(scan.id), now),
          waitingFor: toWaitingFor(scan, capacity.aheadOf(scan)),
        },
      ]),
  );
}

async function forecastStarts(
  tx: Tx,
  { license, runners, now }: Capacity,
  claimed: LiveScan[],
  lines: WaitingLine[],
) {
  const onlineRunners = runners.filter((runner) => statusOf(runner, now) === 'online');
  if (refuseIfInactive(license) || onlineRunners.length === 0) return new Map<string, number>();

  const targetIds = [...claimed, ...lines.flatMap(({ scans }) => scans)].map(({ targetId }) => targetId);
  const history = await History.load(tx, license.accountId, targetIds, now);
  return simulateQueue({ license, onlineRunners, claimed, lines, history, now: now.getTime() });
}

/** A scan that could start now shows when it was offered, so that the time does not move with each request. */
function toEstimatedStart(
  { status, updatedAt }: LiveScan,
  start: number | undefined,
  now: Date,
): string | null {
  if (start === undefined) return null;
  const isDue = status === 'pending_runner' && start === now.getTime();
  return (isDue ? updatedAt : new Date(start)).toISOString();
}
