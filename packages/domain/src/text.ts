import { memoized } from './memoized.js';

/** PostgreSQL refuses NUL everywhere, and lone surrogates in JSON. */
export const isStorable = (text: string): boolean => !text.includes('\0') && text.isWellFormed();

/** Makes any scanned text storable. Text that is cut ends in an ellipsis, within `maxLength`. */
export function toStorable(text: string, maxLength: number): string {
  const fitted = text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text;
  return fitted.replaceAll('\0', '\uFFFD').toWellFormed();
}

/** Text that cannot move a terminal's cursor, recolour it, or reverse the text around it. Line feeds and tabs stay. */
export const withoutControls = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');

/** The same for text of many lines. HTTP ends its lines in CRLF, which must not show as a control character. */
export const withLineFeeds = (text: string): string =>
  withoutControls(text.replace(/\r\n?|[\u2028\u2029]/g, '\n'));

/** The same, on one line. */
export const toPlainLine = (text: string): string => withoutControls(text.replace(/\s+/g, ' '));

/** One word for a POSIX shell, whatever the text holds. */
export const shellQuoted = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** Text for an element or a quoted attribute of HTML or SVG. XML has no way to write a control character. */
export const escapeMarkup = (text: string): string =>
  withoutControls(text)
    .replace(/[\uFFFE\uFFFF]/g, '\uFFFD')
    .replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);

const ENTITIES: Partial<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** The sentence in anything that was thrown. A refused connection often has only a code. */
export function messageOf(error: unknown): string {
  if (typeof error !== 'object' || error === null) return String(error);
  const { message, code } = error as { message?: unknown; code?: unknown };
  if (typeof message === 'string' && message !== '') return message;
  return typeof code === 'string' ? code : 'unknown error';
}

/** Undefined for what is not JSON. The parser's own complaint would quote the text, which may hold a secret. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const numeral = (count: number): string => count.toLocaleString('en-GB');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A field's name as its column spells it. */
export const snakeCased = memoized((name) =>
  name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
);

/** For sorting by code unit, which no locale changes. */
export const compareTexts = (a: string, b: string): number => Number(a > b) - Number(a < b);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Whether typed text has the shape of a UUID, and so is no name or search word. */
export const isId = (text: string): boolean => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);

const MAX_SHOWN = 5;
const MAX_SHOWN_LENGTH = 100;

/** The first few paths or names, short enough for one line. */
export function someOf(names: readonly string[], maxShown = MAX_SHOWN): string {
  const shown = names.slice(0, maxShown).map((name) => name.slice(0, MAX_SHOWN_LENGTH));
  const rest = names.length - shown.length;
  return shown.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** A file's name that every system takes, made of any text. */
export const toFileName = (text: string, extension: string): string =>
  `${text.replace(/[^\w.]+/g, '-').slice(0, 150)}.${extension}`;
