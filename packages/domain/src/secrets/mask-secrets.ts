import { secretsByShape, secretsInUserInfo } from './by-shape.js';
import { secretsInParameters, secretsInQuotes } from './in-fields.js';
import { secretsInHeaders } from './in-headers.js';
import type { Span } from './span.js';
import { looksRandom } from './vocabulary.js';

export const MASK = '[redacted]';

const FINDERS = [secretsInHeaders, secretsInQuotes, secretsInParameters, secretsInUserInfo, secretsByShape];

/** Every finder needs one of these, so most words and sentences are passed over in one step. */
const MAY_HOLD_SECRET = /[:=<%_-]|eyJ|Bearer |AIza|A[KS]IA/;

// Each value that is followed costs a pass over the text, at a price that grows with its length.
const MAX_FOLLOWED_VALUES = 100;
const SEARCHED_LENGTH = 200;
const MIN_KNOWN_LENGTH = 4;

/** Masks cookies, credentials and tokens, and keeps their names. It takes linear time. */
export const maskSecrets = (text: string): string => secretMasker([text])(text);

/**
 * A mask for texts that belong together: a secret that one of them gives away, or that is `known`, is also
 * masked where it stands bare in another.
 */
export function secretMasker(
  texts: readonly string[],
  known: readonly string[] = [],
): (text: string) => string {
  const spansByText = new Map(texts.map((text) => [text, findSecrets(text)]));
  const values = new Set(known.filter((value) => value.length >= MIN_KNOWN_LENGTH));
  for (const [text, spans] of spansByText) {
    for (const { start, end } of spans) {
      for (const value of spellingsOf(text.slice(start, end))) if (looksRandom(value)) values.add(value);
    }
  }
  const followed = [...values].filter((value) => !value.includes(MASK)).slice(0, MAX_FOLLOWED_VALUES);

  return (text) => {
    const spans = spansByText.get(text) ?? findSecrets(text);
    return withMasks(text, spans.concat(...followed.map((value) => occurrencesOf(value, text))));
  };
}

function findSecrets(text: string): Span[] {
  if (!MAY_HOLD_SECRET.test(text)) return [];
  const spans: Span[] = [];
  for (const find of FINDERS) for (const span of find(text)) if (span.end > span.start) spans.push(span);
  return spans;
}

/** A value that is percent-encoded in a URL, or quoted in a cookie, is plain in a scanner's prose. */
function spellingsOf(value: string): string[] {
  const plain = value
    .replace(/^"|"$/g, '')
    .replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  if (plain === value) return [value];
  return looksRandom(plain) ? [value, plain] : [];
}

function occurrencesOf(value: string, text: string): Span[] {
  const spans: Span[] = [];
  const opening = value.slice(0, SEARCHED_LENGTH);
  for (let start = text.indexOf(opening); start !== -1;) {
    let end = start + opening.length;
    while (end - start < value.length && text[end] === value[end - start]) end++;
    spans.push({ start, end });
    start = text.indexOf(opening, end);
  }
  return spans;
}

function withMasks(text: string, spans: Span[]): string {
  let masked = '';
  let copiedTo = 0;
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    if (start > copiedTo || masked === '') masked += text.slice(copiedTo, start) + MASK;
    copiedTo = Math.max(copiedTo, end);
  }
  return masked + text.slice(copiedTo);
}
