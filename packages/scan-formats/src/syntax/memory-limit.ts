import { numeral } from '@sortie/domain';
import { invalidAt, tooLarge } from '../file-error.js';
import { asSize, MAX_DEPTH, MAX_HELD_BYTES, MAX_HELD_VALUES } from '../limits.js';

/** What was held when a value began. */
export interface Mark {
  size: number;
  values: number;
  line: number;
}

const ADVICE = 'Export the report without response bodies, or split it';

/** Keeps count of how much of the file a parser has in memory, and refuses the file when that is too much. */
export class MemoryLimit {
  #releasedSize = 0;
  #values = 0;

  constructor(private readonly position: () => string) {}

  /** Counts a value that begins at `offset`. */
  add(offset: number, line: number, depth: number): Mark {
    if (depth > MAX_DEPTH) {
      throw invalidAt(
        this.position(),
        `the file is nested more than ${MAX_DEPTH} levels deep`,
        'Check that it is a report',
      );
    }
    if (this.#values >= MAX_HELD_VALUES) {
      const limit = numeral(MAX_HELD_VALUES);
      throw tooLarge(`At ${this.position()}, one part of the file has more than ${limit} values`, ADVICE);
    }
    return { size: offset - this.#releasedSize, values: this.#values++, line };
  }

  /** Forgets all that was read between `mark` and `offset`. */
  release(mark: Mark, offset: number): void {
    this.#releasedSize = offset - mark.size;
    this.#values = mark.values;
  }

  checkSize(offset: number): void {
    if (offset - this.#releasedSize <= MAX_HELD_BYTES) return;
    throw tooLarge(
      `At ${this.position()}, one part of the file is larger than ${asSize(MAX_HELD_BYTES)}`,
      ADVICE,
    );
  }
}
