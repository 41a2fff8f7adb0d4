import { decodeLayer } from './decode-layer.js';
import { findSecrets } from './find-secrets.js';
import { MASK, type Span, withMasks } from './span.js';
import { looksRandom } from './vocabulary.js';

export { MASK };

/** Raise it whenever more is masked than in the last release: every service then masks what it has stored again. */
export const MASKING_VERSION = 3;

// Each value that is followed costs a pass over the text, at a price that grows with its length.
const MAX_FOLLOWED_VALUES = 100;
const SEARCHED_LENGTH = 200;
const MIN_KNOWN_LENGTH = 4;

/** A scanner often adds its payload to the value that was there, as in `hunter2' OR 1=1`. */
const VALUE_BEFORE_PAYLOAD = /^[^\s'"<>;|&(){}/\\]+(?=[\s'";|&)])/;

/** What a caller knows about the texts that they do not show themselves. */
export interface MaskingHints {
  known?: readonly string[];
  /** Any `name=value` in prose is then taken for a cookie. */
  isAboutCookies?: boolean;
  /** What a scanner sent. That it went into a password field does not make it secret. */
  payload?: string;
  /** Whether a value is known to be no secret, wherever it stands. */
  isPlaceholder?: (value: string) => boolean;
}

/** Masks cookies, credentials and tokens, and keeps their names. It takes linear time. */
export const maskSecrets = (text: string, hints?: MaskingHints): string => secretMasker([text], hints)(text);

/**
 * A mask for texts that belong together: a secret that one of them gives away, or that is `known`, is also
 * masked where it stands bare in another.
 */
export function secretMasker(
  texts: readonly string[],
  { known = [], isAboutCookies = false, payload, isPlaceholder }: MaskingHints = {},
): (text: string) => string {
  const secretsIn = (text: string): Span[] =>
    findSecrets(text, isAboutCookies).filter(({ start, end }) => !isPlaceholder?.(text.slice(start, end)));
  const spansByText = new Map(texts.map((text) => [text, secretsIn(text)]));
  const values = new Set(known);
  for (const [text, spans] of spansByText) {
    for (const { start, end } of spans) {
      for (const value of valuesToFollow(text.slice(start, end), payload)) values.add(value);
    }
  }
  const followed = [...values]
    .filter((value) => value.length >= MIN_KNOWN_LENGTH && !value.includes(MASK))
    .slice(0, MAX_FOLLOWED_VALUES);

  return (text) => {
    const spans = spansByText.get(text) ?? secretsIn(text);
    if (spans.length === 0 && followed.length === 0) return text;
    return withMasks(text, spans.concat(...followed.map((value) => occurrencesOf(value, text))));
  };
}

/** A value that is escaped in a URL, or quoted in a cookie, is plain in a scanner's prose. */
function valuesToFollow(found: string, payload: string | undefined): string[] {
  const plain = (decodeLayer(found)?.text ?? found).replace(/^"|"$/g, '');
  if (payload === found || payload === plain) return VALUE_BEFORE_PAYLOAD.exec(payload) ?? [];
  if (!looksRandom(plain)) return [];
  return [found, plain, plain.replace(/[+/=@:]/g, encodeURIComponent)];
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
