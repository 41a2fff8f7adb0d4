import { mkdir, open, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type JobEvent, MEBIBYTE, scanOutcome } from '@sortie/contracts';
import { z } from 'zod';
import { claim } from '../jobs/claim.js';

/** Beyond this much that waits for the server, the engine is held back. */
export const MAX_BACKLOG_BYTES = 256 * MEBIBYTE;
const RECORD_FILE = 'job.json';

/** What another runner process needs to finish the job's report. */
const jobRecord = z.object({
  claim,
  verdict: z.object({ outcome: scanOutcome, error: z.string().optional() }),
});
export type JobRecord = z.infer<typeof jobRecord>;

export interface Batch {
  sequence: number;
  events: JobEvent[];
}

/** One job's numbered batches on disk, from when they are cut until the server has them. */
export class JobSpool {
  #acknowledged = 0;
  /** The size of each batch that follows the acknowledged one. */
  #backlog: number[] = [];

  constructor(readonly directory: string) {}

  /** Takes up what a dead process left. Returns nothing if that job had not begun to scan. */
  async reopen(): Promise<JobRecord | undefined> {
    const names = await readdir(this.directory);
    if (!names.includes(RECORD_FILE)) return undefined;
    const sequences = names.filter((name) => /^\d+\.json$/.test(name)).map((name) => parseInt(name));
    this.#acknowledged = sequences.length === 0 ? 0 : sequences.reduce((a, b) => Math.min(a, b)) - 1;
    this.#backlog = sequences.map(() => 0);
    return jobRecord.parse(await this.#read(RECORD_FILE));
  }

  get acknowledged(): number {
    return this.#acknowledged;
  }

  get hasBacklog(): boolean {
    return this.#backlog.length > 0;
  }

  get isFull(): boolean {
    return this.#backlog.reduce((sum, bytes) => sum + bytes, 0) >= MAX_BACKLOG_BYTES;
  }

  async keepRecord(record: JobRecord): Promise<void> {
    await this.#write(RECORD_FILE, record);
  }

  /** One at a time. */
  async append(events: JobEvent[]): Promise<void> {
    const bytes = await this.#write(`${this.#acknowledged + this.#backlog.length + 1}.json`, events);
    this.#backlog.push(bytes);
  }

  async readOldest(): Promise<Batch> {
    const sequence = this.#acknowledged + 1;
    return { sequence, events: (await this.#read(`${sequence}.json`)) as JobEvent[] };
  }

  /** The latest acknowledged batch stays on disk: it tells a later process the last sequence number. */
  async acknowledgeOldest(): Promise<void> {
    this.#backlog.shift();
    await rm(join(this.directory, `${this.#acknowledged++}.json`), { force: true });
  }

  discard(): Promise<void> {
    return rm(this.directory, { recursive: true, force: true });
  }

  async #read(name: string): Promise<unknown> {
    return JSON.parse(await readFile(join(this.directory, name), 'utf8'));
  }

  /**
   * Renamed into place, so that a runner's death never leaves half a file. Synced, or after a power cut the record
   * might say that the scan completed while a batch of its findings is gone.
   */
  async #write(name: string, content: object): Promise<number> {
    const path = join(this.directory, name);
    const bytes = Buffer.from(JSON.stringify(content));
    await mkdir(this.directory, { recursive: true, mode: 0o700 });
    await writeFile(`${path}.new`, bytes, { mode: 0o600, flush: true });
    await rename(`${path}.new`, path);
    const directory = await open(this.directory);
    await directory.sync().finally(() => directory.close());
    return bytes.length;
  }
}
