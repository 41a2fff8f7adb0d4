import type { Span } from './span.js';

export const MIN_PIECE_LENGTH = 4;
export const PIECE_LENGTH = 8;
/** Tokens of one app begin alike, and are told apart by their later pieces. */
const MAX_OCCURRENCES_OF_PIECE = 16;
const SLOTS = 1 << 16;

interface Occurrence {
  spelling: string;
  offset: number;
}

export interface Run extends Span {
  isWhole: boolean;
}

/** Finds where a text agrees with any of many spellings. Adding one costs its length, and a search the text's. */
export class PieceIndex {
  readonly #occurrences = new Map<string, Occurrence[]>();
  /** By a hash of a piece's start, a bit for each length that such a piece has. Most positions stop here. */
  readonly #lengths = new Uint8Array(SLOTS);

  add(spelling: string): void {
    const length = Math.min(PIECE_LENGTH, spelling.length);
    for (let start = 0; start < spelling.length; start += length) {
      const offset = Math.min(start, spelling.length - length);
      const piece = spelling.slice(offset, offset + length);
      const occurrences = this.#occurrences.get(piece) ?? [];
      if (occurrences.length < MAX_OCCURRENCES_OF_PIECE || piece === spelling)
        occurrences.push({ spelling, offset });
      this.#occurrences.set(piece, occurrences);
      const slot = slotAt(piece, 0);
      this.#lengths[slot] = (this.#lengths[slot] ?? 0) | bitOf(length);
    }
  }

  /** The runs that hold a whole piece and are wanted. None is searched for inside another. */
  runsIn(text: string, isWanted: (run: Run) => boolean): Span[] {
    const runs: Span[] = [];
    let coveredTo = 0;
    for (let index = 0; index + MIN_PIECE_LENGTH <= text.length; index++) {
      const lengths = this.#lengths[slotAt(text, index)] ?? 0;
      for (let length = MIN_PIECE_LENGTH; bitOf(length) <= lengths; length++) {
        if ((lengths & bitOf(length)) === 0 || index + length <= coveredTo) continue;
        for (const occurrence of this.#occurrences.get(text.slice(index, index + length)) ?? []) {
          const run = sharedRun(text, index, occurrence);
          if (!isWanted(run)) continue;
          runs.push(run);
          coveredTo = Math.max(coveredTo, run.end);
        }
      }
    }
    return runs;
  }
}

const bitOf = (length: number): number => 1 << (length - MIN_PIECE_LENGTH);

function slotAt(text: string, index: number): number {
  let hash = 0;
  for (let at = index; at < index + MIN_PIECE_LENGTH; at++) hash = (hash * 131 + text.charCodeAt(at)) % SLOTS;
  return hash;
}

/** How far the text agrees with the spelling, on both sides of a piece that was found at `index`. */
function sharedRun(text: string, index: number, { spelling, offset }: Occurrence): Run {
  const shift = index - offset;
  const agreesAt = (at: number) => at >= 0 && at < text.length && text[at] === spelling[at - shift];
  let [start, end] = [index, index];
  while (agreesAt(start - 1)) start--;
  while (agreesAt(end)) end++;
  return { start, end, isWhole: end - start === spelling.length };
}
