import { memoized } from './memoized.js';

/** From `start` up to `end`, in milliseconds since the epoch. */
export interface Period {
  start: number;
  end: number;
}

const formatOf = memoized(
  (timeZone) => new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }),
);

/** Abbreviations are refused because they mislead: `BST` is read as Bangladesh, and `EST` has no summer time. */
export function isTimeZone(name: string): boolean {
  if (!/^(utc$|gmt$|[a-z][\w/+-]{3})/i.test(name)) return false;
  try {
    formatOf(name);
    return true;
  } catch {
    return false;
  }
}

/** How many milliseconds the zone's clocks are ahead of UTC. */
function offsetAt(timeZone: string, time: number): number {
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(formatOf(timeZone).format(time)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** Splits a period where the zone's clocks change. It must be too short for them to change and change back. */
export function splitByOffset(timeZone: string, { start, end }: Period): (Period & { offset: number })[] {
  const offset = offsetAt(timeZone, start);
  if (offsetAt(timeZone, end - 1) === offset) return [{ start, end, offset }];

  let [before, after] = [start, end - 1];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (offsetAt(timeZone, middle) === offset) before = middle;
    else after = middle;
  }
  return [{ start, end: after, offset }, ...splitByOffset(timeZone, { start: after, end })];
}
