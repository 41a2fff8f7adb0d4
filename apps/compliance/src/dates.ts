import { addSeconds, DAY } from '@sortie/service-kit';

export interface Period {
  start: Date;
  end: Date;
}

export const addDays = (time: Date, days: number): Date => addSeconds(time, days * DAY);

export const daysUpTo = (end: Date, days: number): Period => ({ start: addDays(end, -days), end });

export const toPeriod = ({ start, end }: Period) => ({ start: start.toISOString(), end: end.toISOString() });

/** Never negative, though another service's clock may run ahead of ours. */
export const wholeDaysSince = (timestamp: string, now: Date): number =>
  Math.max(0, Math.floor((now.getTime() - Date.parse(timestamp)) / 1000 / DAY));
