import { nextOpenPeriods, type Period } from '@sortie/domain';
import { DAY } from '@sortie/service-kit';
import type { Capacity } from '../runners/capacity.js';
import { shareOrigin } from '../scans/origins.js';
import type { LiveScan } from './live-scans.js';

/** A scan waits for a day of testing time at most, and runs for another at most. */
const HORIZON_SECONDS = 2 * DAY;

/** Waiting scans that may use the same runners at the same times, and so start in order, origins allowing. */
export interface Line {
  network: string;
  /** Empty for any runner of the network. */
  pinnedRunnerIds: string[];
  openPeriods: Period[];
  scans: LiveScan[];
}

export function formLines(oldestFirst: LiveScan[], now: Date): Line[] {
  const lines = new Map<string, Line>();
  const periodsOfWindows = new Map<string, Period[]>();
  for (const scan of oldestFirst) {
    const { network, runnerId, testingWindows } = scan;
    const pinnedRunnerIds = runnerId ? [runnerId] : scan.pinnedRunnerIds;
    const windows = JSON.stringify(testingWindows);
    const openPeriods =
      periodsOfWindows.get(windows) ?? nextOpenPeriods(testingWindows ?? [], now, HORIZON_SECONDS);
    periodsOfWindows.set(windows, openPeriods);

    const key = [network, ...pinnedRunnerIds, windows].join();
    const line = lines.get(key) ?? { network, pinnedRunnerIds, openPeriods, scans: [] };
    line.scans.push(scan);
    lines.set(key, line);
  }
  return [...lines.values()];
}

export const byAge = (one: LiveScan, other: LiveScan): number => one.seniority - other.seniority;

/** The lines with only the scans that are older than this one, if there is one. */
export const frontOf = (lines: Line[], scan: LiveScan | undefined): Line[] =>
  scan
    ? lines.map((line) => ({ ...line, scans: line.scans.filter((other) => byAge(other, scan) < 0) }))
    : lines;

/**
 * One more than the older scans that want any of the same runners. One outside its window holds up none inside, and
 * one that waits its turn holds up only those of its origin.
 */
export function positionOf(scan: LiveScan, lines: Line[], capacity: Capacity): number {
  const { now } = capacity;
  const isAhead = (rival: LiveScan) =>
    byAge(rival, scan) < 0 && (!capacity.aheadOf(rival) || shareOrigin(rival, scan));
  const isOpen = ({ openPeriods: [next] }: Line) => next?.start === now.getTime();
  const own = lines.find(({ scans }) => scans.includes(scan));
  const rivals = lines.filter((line) => own && shareRunners(own, line) && (isOpen(line) || !isOpen(own)));
  return rivals.reduce((ahead, { scans }) => ahead + scans.filter(isAhead).length, 1);
}

const shareRunners = (one: Line, other: Line): boolean =>
  one.network === other.network &&
  (one.pinnedRunnerIds.length === 0 ||
    other.pinnedRunnerIds.length === 0 ||
    one.pinnedRunnerIds.some((id) => other.pinnedRunnerIds.includes(id)));
