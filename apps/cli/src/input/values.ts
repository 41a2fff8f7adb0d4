import { DAY_NAMES, isId } from '@sortie/domain';
import { InvalidArgumentError } from 'commander';

// Parsers of arguments and options. Commander puts the name and the value before their complaints.

const SECONDS_IN = { s: 1, m: 60, h: 3600 };
const MAX_DURATION_HOURS = 48;

export function asId(text: string): string {
  if (!isId(text.trim())) throw new InvalidArgumentError('Give a whole id, as the lists show it.');
  return text.trim().toLowerCase();
}

export function asCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Use a whole number from 1.');
  return Number(text);
}

export function asNumber(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError('Use a number.');
  return Number(text);
}

/** `90s`, `30m` or `1.5h`. A bare number is seconds, as for timeout(1). */
export function asSeconds(text: string): number {
  const [, amount, unit = 's'] = /^(\d*\.?\d+)([smh])?$/.exec(text) ?? [];
  const seconds = Number(amount) * SECONDS_IN[unit as keyof typeof SECONDS_IN];
  if (seconds > 0 && seconds <= MAX_DURATION_HOURS * SECONDS_IN.h) return seconds;
  throw new InvalidArgumentError(`Use a time such as 90s, 30m or 2h, up to ${MAX_DURATION_HOURS}h.`);
}

export const NEVER = 'never';

/** A date, a moment or `never`. The server checks that the day exists. */
export function asDeadline(text: string): string {
  if (text === NEVER || /^\d{4}-\d\d-\d\d(T|$)/.test(text)) return text;
  throw new InvalidArgumentError(`Use a date such as 2030-01-31, a moment in ISO 8601, or "${NEVER}".`);
}

/** Commander has no null for an option, so `never` travels as a word until it is sent. */
export const nullIfNever = (deadline: string | undefined) => (deadline === NEVER ? null : deadline);

export const hasAnyValue = (changes: object): boolean =>
  Object.values(changes).some((value) => value !== undefined);

/** For an option that may be repeated, or an argument that takes several values. */
export const repeated =
  <Value>(parse: (text: string) => Value) =>
  (text: string, earlier: Value[] = []): Value[] => [...earlier, parse(text)];

/** The same, where one value may also hold several with commas between them. */
export const listOf =
  <Value>(parse: (text: string) => Value) =>
  (text: string, earlier: Value[] = []): Value[] => [
    ...earlier,
    ...text.split(',').map((item) => parse(item.trim())),
  ];

/** An empty name, as from a variable that is not set, must not pass for no filter. */
export const asNames = listOf((text) => {
  if (text === '') throw new InvalidArgumentError('Give one name, or several with commas between them.');
  return text;
});

const fold = (text: string): string => text.toLowerCase().replace(/[ -]/g, '_');

/** `High` and `false-positive` are as good as `high` and `false_positive`. */
export const oneOf = (choices: readonly string[]) => (text: string) => {
  const choice = choices.find((candidate) => fold(candidate) === fold(text));
  if (choice === undefined) throw new InvalidArgumentError(`Use one of ${choices.join(', ')}.`);
  return choice;
};

/** From 0 for Sunday. Two letters of a name are enough, in any case. */
export function findDay(text: string): number | undefined {
  const typed = text.trim().toLowerCase();
  const day = DAY_NAMES.findIndex((name) => typed.length >= 2 && name.toLowerCase().startsWith(typed));
  return day === -1 ? undefined : day;
}
