import { decodeLayer, MAX_LAYERS } from './decode-layer.js';
import { MIN_PIECE_LENGTH, PIECE_LENGTH, PieceIndex, type Run } from './piece-index.js';
import { type Span, withMasks } from './span.js';
import { spellingsOf } from './spellings.js';
import { looksRandom } from './vocabulary.js';

/** Masking anything shorter would wreck the text, and give the value away by its gaps. */
export const MIN_SECRET_LENGTH = MIN_PIECE_LENGTH;

/** So much of a longer secret is masked too, since an excerpt or a stray quote may have cut it. */
const MIN_PART_LENGTH = 2 * PIECE_LENGTH;

/** Masks values that are known to be secret: as they are, escaped for a URL, HTML or JSON, in base64, or cut. */
export class KnownSecrets {
  readonly #values = new Set<string>();
  #index: PieceIndex | undefined;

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
    this.#index ??= new PieceIndex();
    for (const spelling of spellingsOf(value)) this.#index.add(spelling);
  }

  mask(text: string): string {
    const spans = this.#index ? this.#spansIn(this.#index, text, MAX_LAYERS) : [];
    return spans.length === 0 ? text : withMasks(text, spans);
  }

  #spansIn(index: PieceIndex, text: string, layers: number): Span[] {
    const spans = index.runsIn(text, (run) => isTelling(text, run) && !this.#isPublic(text, run));
    const decoded = layers > 0 ? decodeLayer(text) : undefined;
    return decoded
      ? spans.concat(this.#spansIn(index, decoded.text, layers - 1).map(decoded.toSource))
      : spans;
  }

  #isPublic(text: string, { start, end }: Span): boolean {
    const { length } = this.publicText;
    return (
      end - start <= length && text.slice(Math.max(end - length, 0), start + length).includes(this.publicText)
    );
  }
}

/** A short part that is a plain word may well be there by chance. */
const isTelling = (text: string, { start, end, isWhole }: Run): boolean =>
  isWhole || end - start >= MIN_PART_LENGTH || looksRandom(text.slice(start, end));
