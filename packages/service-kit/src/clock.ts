export interface Clock {
  now(): Date;
  /** For a clock that can be set, as a test's can: whatever that makes due need not wait for the next sweep. */
  onJump?(listener: () => void): void;
}

export const systemClock: Clock = { now: () => new Date() };

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const addSeconds = (date: Date, seconds: number): Date => new Date(date.getTime() + seconds * 1000);

export const isoOrNull = (date: Date | null): string | null => date?.toISOString() ?? null;

type End = Date | string | null | undefined;

/** The earlier of two expiry times. A missing one means never. */
export function earliest(end: Date, other: End): Date;
export function earliest(end: End, other: End): Date | null;
export function earliest(...ends: End[]): Date | null {
  const times = ends.flatMap((end) => (end ? [new Date(end).getTime()] : []));
  return times.length > 0 ? new Date(Math.min(...times)) : null;
}
