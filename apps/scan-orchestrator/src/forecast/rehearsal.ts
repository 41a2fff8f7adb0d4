import type { Period } from '@sortie/domain';
import type { License } from '../generated/client.js';
import type { FleetRunner } from '../runners/fleet.js';
import { suits } from '../runners/placement.js';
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
  scans: LiveScan[];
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

  function hold(runner: Slots | undefined, scan: LiveScan, start: number, cutOff: number): void {
    const end = Math.min(start + history.typicalSeconds(scan) * 1000, cutOff);
    runner?.holdUntil(end);
    licensed.holdUntil(end);
  }
  for (const scan of claimed)
    hold(slotsOf.get(scan.runnerId ?? ''), scan, scan.startedAt?.getTime() ?? now, scan.deadlineAt.getTime());

  // A scan that has a choice leaves the runners that others are pinned to.
  const isPinnedTo = ({ id }: FleetRunner) => Number(lines.some((line) => line.pinnedRunnerIds.includes(id)));
  const leastWanted = onlineRunners.toSorted((a, b) => isPinnedTo(a) - isPinnedTo(b));
  const queues = lines.map((line) => ({
    scans: [...line.scans],
    openPeriods: line.openPeriods,
    runners: leastWanted.flatMap((runner) => (suits(runner, line) ? (slotsOf.get(runner.id) ?? []) : [])),
  }));

  const starts = new Map<string, number>();
  for (;;) {
    const [turn] = queues
      .flatMap((queue) => nextTurn(queue, Math.max(now, licensed.freeAt)) ?? [])
      .sort((a, b) => a.start - b.start || byAge(a.scan, b.scan));
    if (!turn) return starts;

    const { queue, scan, runner, start, closesAt } = turn;
    queue.scans.shift();
    if (start >= failsAt(scan)) continue;
    starts.set(scan.id, start);
    hold(runner, scan, start, closesAt);
  }
}

/** When and where a queue's first scan could start, if nothing else did before. */
function nextTurn(queue: Queue, notBefore: number) {
  const freeAt = Math.max(notBefore, Math.min(...queue.runners.map((runner) => runner.freeAt)));
  const period = queue.openPeriods.find(({ end }) => end > freeAt);
  const [scan] = queue.scans;
  if (!scan || !period) return undefined;

  const start = Math.max(freeAt, period.start);
  const runner = queue.runners.find((slots) => slots.freeAt <= start);
  return { queue, scan, runner, start, closesAt: period.end };
}

const failsAt = ({ deadlineAt, authorization }: LiveScan): number =>
  Math.min(deadlineAt.getTime(), authorization?.expiresAt ? Date.parse(authorization.expiresAt) : Infinity);
