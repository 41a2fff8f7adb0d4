import { nextOpenPeriods, type Period } from '@sortie/domain';
import { DAY } from '@sortie/service-kit';
import type { Capacity } from '../runners/capacity.js';
import { shareOrigin } from '../scans/origins.js';
import type { LiveScan } from '../scans/live-scans.js';

/** A scan waits for a day of testing time at most, and runs for another at most. */
const HORIZON_SECONDS = 2 * DAY;

/** Waiting scans that may use the same runners at the same times. They start in order, unless an origin is busy. */
export interface WaitingLine {
  network: string;
  /** Empty for any runner of the network. */
  pinnedRunnerIds: string[];
  openPeriods: Period[];
  scans: LiveScan[];
}

export function groupIntoLines(oldestFirst: LiveScan[], now: Date): WaitingLine[] {
  const lines = new Map<string, WaitingLine>();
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

export const byAge = (one: LiveScan, other: LiveScan): number => one.ageRank - other.ageRank;

/** The lines without this scan and those that are younger. */
export const linesAheadOf = (lines: WaitingLine[], scan: LiveScan | undefined): WaitingLine[] =>
  scan
    ? lines.map((line) => ({ ...line, scans: line.scans.filter((other) => byAge(other, scan) < 0) }))
    : lines;

/**
 * 1, plus the older scans that compete for any of the same runners. A scan whose window is closed does not count for
 * one whose window is open, and a scan that waits for its origin counts only for others of that origin.
 */
export function positionOf(scan: LiveScan, lines: WaitingLine[], capacity: Capacity): number {
  const { now } = capacity;
  const isAhead = (rival: LiveScan) =>
    byAge(rival, scan) < 0 && (!capacity.aheadOf(rival) || shareOrigin(rival, scan));
  const isOpen = ({ openPeriods: [next] }: WaitingLine) => next?.start === now.getTime();
  const own = lines.find(({ scans }) => scans.includes(scan));
  const rivals = lines.filter((line) => own && shareRunners(own, line) && (isOpen(line) || !isOpen(own)));
  return rivals.reduce((ahead, { scans }) => ahead + scans.filter(isAhead).length, 1);
}

const shareRunners = (one: WaitingLine, other: WaitingLine): boolean =>
  one.network === other.network &&
  (one.pinnedRunnerIds.length === 0 ||
    other.pinnedRunnerIds.length === 0 ||
    one.pinnedRunnerIds.some((id) => other.pinnedRunnerIds.includes(id)));
