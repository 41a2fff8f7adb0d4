import type { Period } from '@sortie/domain';
import { DAY } from '@sortie/service-kit';
import type { License } from '../generated/client.js';
import type { FleetRunner } from '../runners/fleet.js';
import { suits } from '../runners/placement.js';
import { originKeysOf } from '../scans/origins.js';
import type { History } from './history.js';
import { byAge, type Line } from './lines.js';
import type { LiveScan } from './live-scans.js';
import { Slots } from './slots.js';

interface Stage {
  license: License;
  onlineRunners: FleetRunner[];
  claimed: LiveScan[];
  lines: Line[];
  history: History;
  now: number;
}

/** A line as it shortens. */
interface Queue {
  /** Each with its origin, which has one slot under each of its keys. */
  entries: { scan: LiveScan; origin: Slots[] }[];
  openPeriods: Period[];
  runners: Slots[];
}

/** Plays the queue forwards, with every scan taking its typical time. Gives the start of each scan that gets one. */
export function rehearse({
  license,
  onlineRunners,
  claimed,
  lines,
  history,
  now,
}: Stage): Map<string, number> {
  const licensed = new Slots(license.concurrentJobLimit);
  const slotsOf = new Map(onlineRunners.map(({ id, configuredConcurrency: size }) => [id, new Slots(size)]));
  const slotOfKey = new Map<string, Slots>();

  function originOf(scan: LiveScan): Slots[] {
    return originKeysOf(scan).map((key) => {
      const slot = slotOfKey.get(key) ?? new Slots(1);
      slotOfKey.set(key, slot);
      return slot;
    });
  }

  function hold(runner: Slots | undefined, scan: LiveScan, start: number, cutOff: number): void {
    const end = Math.min(start + history.typicalSeconds(scan) * 1000, cutOff);
    runner?.holdUntil(end);
    for (const slots of [licensed, ...originOf(scan)]) slots.holdUntil(end);
  }
  for (const scan of claimed)
    hold(slotsOf.get(scan.runnerId ?? ''), scan, scan.startedAt?.getTime() ?? now, scan.deadlineAt.getTime());

  // A scan that has a choice leaves the runners that others are pinned to.
  const isPinnedTo = ({ id }: FleetRunner) => Number(lines.some((line) => line.pinnedRunnerIds.includes(id)));
  const leastWanted = onlineRunners.toSorted((a, b) => isPinnedTo(a) - isPinnedTo(b));
  const queues = lines.map((line) => ({
    entries: line.scans.map((scan) => ({ scan, origin: originOf(scan) })),
    openPeriods: line.openPeriods,
    runners: leastWanted.flatMap((runner) => (suits(runner, line) ? (slotsOf.get(runner.id) ?? []) : [])),
  }));

  const starts = new Map<string, number>();
  for (;;) {
    const [turn] = queues
      .flatMap((queue) => nextTurn(queue, Math.max(now, licensed.freeAt)) ?? [])
      .sort((a, b) => a.start - b.start || byAge(a.scan, b.scan));
    if (!turn) return starts;

    const { queue, index, scan, runner, start, closesAt } = turn;
    queue.entries.splice(index, 1);
    if (start >= failsAt(scan, turn.originFreeAt)) continue;
    starts.set(scan.id, start);
    hold(runner, scan, start, closesAt);
  }
}

/** When and where a queue's next scan could start, if nothing else did before. */
function nextTurn(queue: Queue, notBefore: number) {
  const slotFreeAt = Math.max(notBefore, Math.min(...queue.runners.map((runner) => runner.freeAt)));
  const next = firstWithFreeOrigin(queue, slotFreeAt);
  if (!next) return undefined;
  const freeAt = Math.max(slotFreeAt, next.originFreeAt);
  const period = queue.openPeriods.find(({ end }) => end > freeAt);
  if (!period) return undefined;

  const start = Math.max(freeAt, period.start);
  const runner = queue.runners.find((slots) => slots.freeAt <= start);
  return { ...next, queue, runner, start, closesAt: period.end };
}

/** The oldest scan whose origin is free by then, or else the one whose origin is free soonest. */
function firstWithFreeOrigin({ entries }: Queue, by: number) {
  let first: { scan: LiveScan; index: number; originFreeAt: number } | undefined;
  for (const [index, { scan, origin }] of entries.entries()) {
    const originFreeAt = origin.reduce((latest, { freeAt }) => Math.max(latest, freeAt), 0);
    if (!first || originFreeAt < first.originFreeAt) first = { scan, index, originFreeAt };
    if (originFreeAt <= by) break;
  }
  return first;
}

/** A scan that has waited for its origin has a day more from then. */
function failsAt({ deadlineAt, authorization }: LiveScan, originFreeAt: number): number {
  const waitEndsAt = Math.max(deadlineAt.getTime(), originFreeAt + DAY * 1000);
  return Math.min(waitEndsAt, authorization?.expiresAt ? Date.parse(authorization.expiresAt) : Infinity);
}
