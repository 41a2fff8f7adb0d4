import { numeral } from '@sortie/domain';

const LOCALE = 'en-GB';
const dateTime = new Intl.DateTimeFormat(LOCALE, {
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  timeZoneName: 'short',
});
const utcDay = new Intl.DateTimeFormat(LOCALE, { day: 'numeric', month: 'short', timeZone: 'UTC' });
const clock = new Intl.DateTimeFormat(LOCALE, { timeStyle: 'medium' });
const relative = new Intl.RelativeTimeFormat(LOCALE);

const SECONDS_OF_UNIT = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export const amount = (count: number, noun: string): string =>
  `${numeral(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Rounded down, so that only a whole score reads as 100%. */
export const percent = (value: number): string => `${Math.floor(value)}%`;

export const dateTimeOf = (timestamp: string): string => dateTime.format(new Date(timestamp));
export const dayOf = (timestamp: string): string => utcDay.format(new Date(timestamp));
export const clockOf = (timestamp: string): string => clock.format(new Date(timestamp));

/** Such as "3 days ago" or "in 2 hours". A unit is used from two of it, so that 45 days is not "1 month". */
export function fromNow(timestamp: string, now: number): string {
  const seconds = (Date.parse(timestamp) - now) / 1000;
  if (Math.abs(seconds) < 60) return seconds > 30 ? 'in a moment' : 'just now';
  const [unit, size] = SECONDS_OF_UNIT.find(([, size]) => Math.abs(seconds) >= 2 * size) ?? ['minute', 60];
  return relative.format(Math.sign(seconds) * Math.round(Math.abs(seconds) / size), unit);
}

export function durationOf(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** `false_positive` as "False positive", and `webhookUrl` as "Webhook URL". */
export const inWords = (name: string): string =>
  name
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/[_.]/g, ' ')
    .replace(/\b(url|api)\b|^./g, (part) => part.toUpperCase());
