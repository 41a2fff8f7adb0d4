import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { MEBIBYTE } from '@sortie/contracts';

const BATCH_LENGTH = MEBIBYTE;

/**
 * Plain data that has to wait for a later part of the file. It is kept compressed, where as objects it would
 * take several times the file's size.
 */
export class Backlog<Item> {
  readonly #packed: Buffer[] = [];
  readonly #batch: string[] = [];
  #batchLength = 0;

  add(item: Item): void {
    const json = JSON.stringify(item);
    this.#batch.push(json);
    this.#batchLength += json.length;
    if (this.#batchLength < BATCH_LENGTH) return;
    this.#packed.push(deflateRawSync(this.#takeBatch(), { level: constants.Z_BEST_SPEED }));
  }

  /** Gives up its items, in the order in which they came. */
  *drain(): Generator<Item> {
    for (let batch = this.#packed.shift(); batch; batch = this.#packed.shift()) {
      yield* JSON.parse(inflateRawSync(batch).toString()) as Item[];
    }
    yield* JSON.parse(this.#takeBatch()) as Item[];
  }

  #takeBatch(): string {
    this.#batchLength = 0;
    return `[${this.#batch.splice(0).join(',')}]`;
  }
}
