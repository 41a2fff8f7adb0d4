import { MEBIBYTE } from '@sortie/contracts';
import { FileError } from '@sortie/scan-formats';
import { ROWS_PER_CHUNK } from '../chunks.js';
import { type MergedFinding, mergeFindings } from '../ingest/merge-findings.js';

/** A small file can repeat one rule's long text for each of its results. */
const MAX_BYTES = 512 * MEBIBYTE;
const CHARACTERS_PER_CHUNK = 2 * MEBIBYTE;

/** Merged findings as JSON, which takes far less memory than objects, and moves between threads with no copy. */
export type Chunk = Uint8Array<ArrayBuffer>;

export class FindingPacker {
  readonly #chunks: Chunk[] = [];
  #bytes = 0;
  #pending: MergedFinding[] = [];
  #pendingCharacters = 0;

  add(finding: MergedFinding): void {
    const { description, evidence, remediation, reproduction, locations } = finding;
    this.#pending.push(finding);
    for (const text of [description, evidence, remediation, ...reproduction, ...locations])
      this.#pendingCharacters += text.length;
    if (this.#pending.length >= ROWS_PER_CHUNK || this.#pendingCharacters >= CHARACTERS_PER_CHUNK)
      this.#pack();
  }

  finish(): Chunk[] {
    this.#pack();
    return this.#chunks;
  }

  #pack(): void {
    const chunk = new TextEncoder().encode(JSON.stringify(mergeFindings(this.#pending)));
    this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    [this.#pending, this.#pendingCharacters] = [[], 0];
    if (this.#bytes > MAX_BYTES) {
      throw new FileError(
        'payload_too_large',
        `The file's findings hold more than ${MAX_BYTES / MEBIBYTE} MiB of text. Split it.`,
      );
    }
  }
}

/** Empties the list as it goes, so that each chunk is let go as soon as it has been stored. */
export function* unpack(chunks: Chunk[]): Generator<MergedFinding[]> {
  for (let chunk; (chunk = chunks.shift());)
    yield JSON.parse(new TextDecoder().decode(chunk)) as MergedFinding[];
}
