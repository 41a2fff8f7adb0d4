import { hash } from 'node:crypto';
import type { ImportedResult } from '../types.js';

const { imul } = Math;

const [PART_OF_TOKEN, SPACE, PUNCTUATION, RECORD_END] = [0, 1, 2, 3];

function characterKinds(linesAreRecords: boolean): Uint8Array {
  const kinds = new Uint8Array(0x10000).fill(PART_OF_TOKEN);
  for (const character of ' \t\n') kinds[character.charCodeAt(0)] = SPACE;
  for (const character of '",;[]{}<>') kinds[character.charCodeAt(0)] = PUNCTUATION;
  if (linesAreRecords) kinds['\n'.charCodeAt(0)] = RECORD_END;
  return kinds;
}

/** Spreads a hash's bits, so that the sum of two hashes says nothing of their tokens. */
function scramble(value: number): number {
  const mixed = imul(value ^ (value >>> 16), 0x85ebca6b);
  return imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) ^ (mixed >>> 16);
}

/**
 * Recognises a file that has been imported before. It adds up hashes, and a sum has no order: one hash for each
 * token of the text, and one for each result, which notices values that have only changed places.
 */
export class Digest {
  /** Two 32-bit hashes of the token being read, and their sums over the tokens before it. */
  readonly #state = new Int32Array(4);
  #resultSum = 0n;

  async *watch(text: AsyncIterable<string>, { linesAreRecords = false } = {}): AsyncGenerator<string> {
    const kinds = characterKinds(linesAreRecords);
    for await (const chunk of text) {
      this.#addText(chunk, kinds);
      yield chunk;
    }
    this.#addText('\n', kinds);
  }

  addResult(result: ImportedResult): void {
    const { severity, triage } = result;
    // By its former identity, so that a file that a release imported is still known.
    const { tool, ruleId, title, affectedUrl, method, parameter, anchor } = result.formerly ?? result;
    const parts = [tool, ruleId ?? title, affectedUrl, method, parameter, anchor, severity, triage?.status];
    this.#resultSum += BigInt(`0x${hash('sha256', JSON.stringify(parts)).slice(0, 16)}`);
  }

  toString(): string {
    return hash('sha256', `${this.#state.join()},${this.#resultSum}`);
  }

  #addText(text: string, kinds: Uint8Array): void {
    const state = this.#state;
    // Each `| 0` lets the compiler keep its variable in a register.
    let [first, second] = [(state[0] ?? 0) | 0, (state[1] ?? 0) | 0];
    let [firstSum, secondSum] = [(state[2] ?? 0) | 0, (state[3] ?? 0) | 0];
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      const kind = kinds[code];
      if (kind === PART_OF_TOKEN) {
        first = imul(first ^ code, 0x01000193);
        second = imul((second + code) | 0, 0x9e3779b1) ^ (second >>> 15);
      } else if (kind !== SPACE) {
        firstSum = (firstSum + scramble(first)) | 0;
        secondSum = (secondSum + scramble(second) + (kind === PUNCTUATION ? scramble(code) : 0)) | 0;
        first = second = 0;
      }
    }
    this.#state.set([first, second, firstSum, secondSum]);
  }
}
