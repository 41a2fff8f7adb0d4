import { MEBIBYTE } from '@sortie/contracts';
import { FileError } from '@sortie/scan-formats';
import { type FindingBatch, toBatch } from '../store/batch.js';
import { mergeFindings } from '../store/merge.js';
import type { MergedFinding } from '../store/to-finding.js';

/** A small file can repeat one rule's long text for each of its results. */
const MAX_BYTES = 512 * MEBIBYTE;

/** Small enough that little is left to store when the file ends. */
export const RESULTS_PER_BATCH = 500;
const CHARACTERS_PER_BATCH = MEBIBYTE;

/** Gathers a file's results into batches for a new scan, and hands each over as soon as it is full. */
export class Batcher {
  readonly #fingerprints = new Set<string>();
  #bytes = 0;
  #pending: MergedFinding[] = [];
  #pendingCharacters = 0;

  constructor(private readonly onBatch: (batch: FindingBatch) => void) {}

  add(finding: MergedFinding): void {
    const { description, evidence, remediation, reproduction, locations } = finding;
    this.#pending.push(finding);
    for (const text of [description, evidence, remediation, ...reproduction, ...locations])
      this.#pendingCharacters += text.length;
    if (this.#pending.length >= RESULTS_PER_BATCH || this.#pendingCharacters >= CHARACTERS_PER_BATCH)
      this.flush();
  }

  flush(): void {
    if (this.#pending.length === 0) return;
    const findings = mergeFindings(this.#pending);
    const batch = toBatch(findings, this.#fingerprints, this.#fingerprints.size);
    for (const { fingerprint } of findings) this.#fingerprints.add(fingerprint);
    [this.#pending, this.#pendingCharacters] = [[], 0];

    this.#bytes += batch.rows.length;
    if (this.#bytes > MAX_BYTES) {
      throw new FileError(
        'payload_too_large',
        `The file's findings hold more than ${MAX_BYTES / MEBIBYTE} MiB of text. Split it.`,
      );
    }
    this.onBatch(batch);
  }
}
