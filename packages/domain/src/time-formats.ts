/** From 0 for Sunday, as the API counts. */
export const DAY_NAMES = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

interface Timing {
  frequency: string;
  dayOfWeek: number | null;
  dayOfMonth: number | null;
  hour: number;
  minute: number;
}

export const timeOfDay = ({ hour, minute }: Pick<Timing, 'hour' | 'minute'>): string =>
  [hour, minute].map((part) => String(part).padStart(2, '0')).join(':');

/** Such as "weekly on Monday at 02:30 UTC". */
export function describeTiming(timing: Timing): string {
  const { frequency, dayOfWeek, dayOfMonth } = timing;
  const day = dayOfWeek === null ? dayOfMonth && `day ${dayOfMonth}` : DAY_NAMES[dayOfWeek];
  return `${frequency}${day ? ` on ${day}` : ''} at ${timeOfDay(timing)} UTC`;
}

/** Takes an ISO timestamp in UTC, as `asMinute` does. */
export const asDay = (timestamp: string): string => timestamp.slice(0, 10);

export const asMinute = (timestamp: string): string => `${asDay(timestamp)} ${timestamp.slice(11, 16)} UTC`;
