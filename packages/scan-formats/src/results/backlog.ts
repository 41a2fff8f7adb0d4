import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { MEBIBYTE } from '@sortie/contracts';

const BATCH_LENGTH = MEBIBYTE;
/** Compressing costs as much as parsing, so a file of ordinary size is spared it. */
const MAX_PLAIN_BATCHES = 32;

/**
 * Plain data that has to wait for a later part of the file. It is kept as JSON, and compressed once there is much of
 * it, where as objects it would take several times the file's size.
 */
export class Backlog<Item> {
  readonly #packed: (string | Buffer)[] = [];
  readonly #batch: string[] = [];
  #batchLength = 0;

  add(item: Item): void {
    const json = JSON.stringify(item);
    this.#batch.push(json);
    this.#batchLength += json.length;
    if (this.#batchLength < BATCH_LENGTH) return;
    const batch = this.#takeBatch();
    const isCrowded = this.#packed.length >= MAX_PLAIN_BATCHES;
    this.#packed.push(isCrowded ? deflateRawSync(batch, { level: constants.Z_BEST_SPEED }) : batch);
  }

  /** Gives up its items, in the order in which they came. */
  *drain(): Generator<Item> {
    for (let batch = this.#packed.shift(); batch; batch = this.#packed.shift()) {
      yield* JSON.parse(typeof batch === 'string' ? batch : inflateRawSync(batch).toString()) as Item[];
    }
    yield* JSON.parse(this.#takeBatch()) as Item[];
  }

  #takeBatch(): string {
    this.#batchLength = 0;
    return `[${this.#batch.splice(0).join(',')}]`;
  }
}
