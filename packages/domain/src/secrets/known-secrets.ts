import { decodeLayer, MAX_LAYERS } from './decode-layer.js';
import { type Span, spanOf, withMasks } from './span.js';
import { spellingsOf } from './spellings.js';
import { looksRandom } from './vocabulary.js';

/** Masking anything shorter would wreck the text, and give the value away by its gaps. */
export const MIN_SECRET_LENGTH = 4;

/** So much of a longer secret is masked too, since an excerpt or a stray quote may have cut it. */
const MIN_PART_LENGTH = 16;
/** Every such part holds a whole piece of this length, so only those are searched for. */
const PIECE_LENGTH = MIN_PART_LENGTH / 2;

interface Piece {
  spelling: string;
  offset: number;
}

/** Masks values that are known to be secret: as they are, escaped for a URL, HTML or JSON, in base64, or cut. */
export class KnownSecrets {
  readonly #values = new Set<string>();
  readonly #pieces = new Map<string, Piece[]>();
  #search: RegExp | undefined;

  /** `publicText` is never masked, such as the origin of a target whose password is part of its name. */
  constructor(
    values: readonly string[] = [],
    private readonly publicText = '',
  ) {
    for (const value of values) this.add(value);
  }

  get size(): number {
    return this.#values.size;
  }

  add(value: string): void {
    if (value.length < MIN_SECRET_LENGTH || this.#values.has(value)) return;
    this.#values.add(value);
    this.#search = undefined;

    for (const spelling of spellingsOf(value)) {
      const length = Math.min(PIECE_LENGTH, spelling.length);
      for (let start = 0; start < spelling.length; start += length) {
        const offset = Math.min(start, spelling.length - length);
        const text = spelling.slice(offset, offset + length);
        this.#pieces.set(text, [...(this.#pieces.get(text) ?? []), { spelling, offset }]);
      }
    }
  }

  mask(text: string): string {
    if (this.#values.size === 0) return text;
    const spans = this.#spansIn(text, MAX_LAYERS);
    return spans.length === 0 ? text : withMasks(text, spans);
  }

  #spansIn(text: string, layers: number): Span[] {
    const spans = this.#plainSpansIn(text).filter((span) => !this.#isPublic(text, span));
    const decoded = layers > 0 ? decodeLayer(text) : undefined;
    return decoded ? spans.concat(this.#spansIn(decoded.text, layers - 1).map(decoded.toSource)) : spans;
  }

  #plainSpansIn(text: string): Span[] {
    const search = (this.#search ??= new RegExp([...this.#pieces.keys()].map(asPattern).join('|'), 'g'));
    const spans: Span[] = [];
    search.lastIndex = 0;
    for (let match = search.exec(text); match; match = search.exec(text)) {
      const { index } = match;
      // A short secret may be the start of a piece of another.
      for (let length = MIN_SECRET_LENGTH; length <= PIECE_LENGTH; length++) {
        for (const piece of this.#pieces.get(text.slice(index, index + length)) ?? []) {
          const span = sharedRun(text, index, piece);
          const part = text.slice(span.start, span.end);
          // A shorter part that is a plain word may well be there by chance.
          if (part.length >= Math.min(piece.spelling.length, MIN_PART_LENGTH) || looksRandom(part))
            spans.push(span);
        }
      }
      search.lastIndex = index + 1;
    }
    return spans;
  }

  #isPublic(text: string, { start, end }: Span): boolean {
    const shown = spanOf(text.lastIndexOf(this.publicText, start), this.publicText);
    return shown.start !== -1 && end <= shown.end;
  }
}

const asPattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** How far the text agrees with the spelling, on both sides of a piece that was found at `index`. */
function sharedRun(text: string, index: number, { spelling, offset }: Piece): Span {
  const shift = index - offset;
  const agreesAt = (at: number) => at >= 0 && at < text.length && text[at] === spelling[at - shift];
  let [start, end] = [index, index];
  while (agreesAt(start - 1)) start--;
  while (agreesAt(end)) end++;
  return { start, end };
}
