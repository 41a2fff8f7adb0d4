import type { Period } from '@sortie/domain';
import { DAY } from '@sortie/service-kit';
import type { License } from '../generated/client.js';
import type { FleetRunner } from '../runners/fleet.js';
import { suits } from '../runners/placement.js';
import type { LiveScan } from '../scans/live-scans.js';
import { originKeysOf } from '../scans/origins.js';
import type { History } from './history.js';
import { byAge, type WaitingLine } from './waiting-lines.js';

interface QueueState {
  license: License;
  onlineRunners: FleetRunner[];
  claimed: LiveScan[];
  lines: WaitingLine[];
  history: History;
  now: number;
}

/** A waiting line during the simulation. Scans leave it as they start. */
interface Queue {
  /** An origin is modelled as one slot for each of its keys. */
  entries: { scan: LiveScan; origin: Slots[] }[];
  openPeriods: Period[];
  runners: Slots[];
}

/** Simulates the queue with each scan taking its typical time. Returns when each scan that gets to run starts. */
export function simulateQueue({
  license,
  onlineRunners,
  claimed,
  lines,
  history,
  now,
}: QueueState): Map<string, number> {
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

  // Runners that nobody is pinned to come first, so that an unpinned scan does not take a pinned scan's slot.
  const isPinnedTo = ({ id }: FleetRunner) => Number(lines.some((line) => line.pinnedRunnerIds.includes(id)));
  const leastWanted = onlineRunners.toSorted((a, b) => isPinnedTo(a) - isPinnedTo(b));
  const queues = lines.map((line) => ({
    entries: line.scans.map((scan) => ({ scan, origin: originOf(scan) })),
    openPeriods: line.openPeriods,
    runners: leastWanted.flatMap((runner) => (suits(runner, line) ? (slotsOf.get(runner.id) ?? []) : [])),
  }));

  const starts = new Map<string, number>();
  for (;;) {
    const [next] = queues
      .flatMap((queue) => nextStart(queue, Math.max(now, licensed.freeAt)) ?? [])
      .sort((a, b) => a.start - b.start || byAge(a.scan, b.scan));
    if (!next) return starts;

    const { queue, index, scan, runner, start, closesAt } = next;
    queue.entries.splice(index, 1);
    if (start >= failsAt(scan, next.originFreeAt)) continue;
    starts.set(scan.id, start);
    hold(runner, scan, start, closesAt);
  }
}

/** When and where a queue's next scan could start, if nothing else did before. */
function nextStart(queue: Queue, notBefore: number) {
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

/** When a scan that is still waiting fails. Its 24 hours begin again once its origin is free. */
function failsAt({ deadlineAt, authorization }: LiveScan, originFreeAt: number): number {
  const waitEndsAt = Math.max(deadlineAt.getTime(), originFreeAt + DAY * 1000);
  return Math.min(waitEndsAt, authorization?.expiresAt ? Date.parse(authorization.expiresAt) : Infinity);
}

/** A number of slots, and when the scans that hold them will end, in epoch milliseconds. */
class Slots {
  readonly #ends: number[] = [];

  constructor(private readonly size: number) {}

  /** A limit that was lowered may leave more scans than slots, and then several must end first. */
  get freeAt(): number {
    return this.size === 0 ? Infinity : (this.#ends.at(-this.size) ?? 0);
  }

  holdUntil(end: number): void {
    this.#ends.splice(this.#ends.findLastIndex((other) => other <= end) + 1, 0, end);
  }
}
