import { type Period, splitByOffset } from './time-zone.js';

/** A window is open whenever the clocks of its zone show a time within it. */
export interface TestingWindow {
  /** The days on which it starts, where 0 is Sunday. Every day by default. */
  days?: readonly number[];
  start: string;
  /** At or before `start`, this is on the next day. */
  end: string;
  timeZone?: string;
}

export type TestingWindows = readonly TestingWindow[] | undefined;
export type WindowState = { isOpen: true; closesAt?: Date } | { isOpen: false; opensAt: Date };

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const WEEK_MS = 7 * DAY_MS;
/** A weekly window can fall in the hour that daylight saving skips, but not twice running. */
const LOOK_AHEAD_MS = 3 * WEEK_MS;

/** Windows that touch count as one. `closesAt` is left out where testing may go on for three weeks or more. */
export function testingWindowAt(windows: TestingWindows, now: Date): WindowState {
  const horizon = now.getTime() + LOOK_AHEAD_MS;
  const [next] = openPeriods(windows, { start: now.getTime(), end: horizon });
  if (!next) throw new Error('These testing windows never open');

  if (next.start > now.getTime()) return { isOpen: false, opensAt: new Date(next.start) };
  return next.end < horizon ? { isOpen: true, closesAt: new Date(next.end) } : { isOpen: true };
}

/** The periods, in order, that hold the next so many seconds of testing time. */
export function nextOpenPeriods(windows: TestingWindows, now: Date, seconds: number): Period[] {
  const periods: Period[] = [];
  let left = seconds * 1000;
  for (let from = now.getTime(); left > 0; from += LOOK_AHEAD_MS) {
    const open = openPeriods(windows, { start: from, end: from + LOOK_AHEAD_MS });
    if (open.length === 0) throw new Error('These testing windows never open');
    for (const { start, end } of open) {
      if (left > 0) periods.push({ start, end: Math.min(end, start + left) });
      left -= end - start;
    }
  }
  return periods;
}

function openPeriods(windows: TestingWindows, within: Period): Period[] {
  if (!windows?.length) return [within];

  const periods: Period[] = [];
  for (let start = within.start; start < within.end; start += WEEK_MS) {
    const week = { start, end: Math.min(start + WEEK_MS, within.end) };
    periods.push(...windows.flatMap((window) => periodsOf(window, week)));
  }
  return merge(periods);
}

function periodsOf({ days, start, end, timeZone = 'UTC' }: TestingWindow, week: Period): Period[] {
  const opens = sinceMidnight(start);
  const closes = sinceMidnight(end) + (sinceMidnight(end) <= opens ? DAY_MS : 0);

  const periods: Period[] = [];
  for (const { offset, ...steady } of splitByOffset(timeZone, week)) {
    const yesterday = (Math.floor((steady.start + offset) / DAY_MS) - 1) * DAY_MS;
    for (let day = yesterday; day - offset < steady.end; day += DAY_MS) {
      if (days && !days.includes(new Date(day).getUTCDay())) continue;
      periods.push({
        start: Math.max(steady.start, day - offset + opens),
        end: Math.min(steady.end, day - offset + closes),
      });
    }
  }
  return periods.filter((period) => period.start < period.end);
}

function sinceMidnight(time: string): number {
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  return (hours * 60 + minutes) * MINUTE_MS;
}

function merge(periods: Period[]): Period[] {
  const merged: Period[] = [];
  for (const period of periods.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && period.start <= last.end) last.end = Math.max(last.end, period.end);
    else merged.push(period);
  }
  return merged;
}

interface TimeRules {
  maxMinutes: number;
  testingWindows?: TestingWindows;
  authorization?: { expiresAt?: string };
}

/** What ends a scan that begins at `start`, unless it finishes first. The server and the runner must agree on it. */
export function firstLimitOf({ maxMinutes, testingWindows, authorization }: TimeRules, start: Date) {
  const window = testingWindowAt(testingWindows, start);
  const closesAt = window.isOpen ? window.closesAt : start;
  const limits: { kind: 'time_limit' | 'authorization' | 'testing_window'; at: Date }[] = [
    { kind: 'time_limit', at: new Date(start.getTime() + maxMinutes * 60_000) },
  ];
  if (authorization?.expiresAt) limits.push({ kind: 'authorization', at: new Date(authorization.expiresAt) });
  if (closesAt) limits.push({ kind: 'testing_window', at: closesAt });
  return limits.reduce((first, limit) => (limit.at < first.at ? limit : first));
}
