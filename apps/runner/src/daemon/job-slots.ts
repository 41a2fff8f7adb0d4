import { cancelled, type JobEnding } from '../jobs/job-ending.js';
import type { ActiveJob } from '../jobs/run-job.js';
import { StateChanges } from '../support/waiting.js';

/** Time for an engine to be killed and its job reported, within the 10 seconds that `docker stop` allows. */
const STOP_DEADLINE_MS = 7000;

/** The jobs that a runner holds. Each keeps its slot until its end has been reported. */
export class JobSlots {
  // Not keyed by id: a job may be offered again while its earlier attempt is still winding down here.
  readonly #jobs = new Set<ActiveJob>();
  readonly #changes = new StateChanges();

  constructor(private readonly count: number) {}

  untilOneIsFree(signal: AbortSignal): Promise<void> {
    return this.#changes.until(() => this.#jobs.size < this.count, { signal });
  }

  get size(): number {
    return this.#jobs.size;
  }

  untilAllAreFree(limits?: { timeoutMs: number; signal?: AbortSignal }): Promise<void> {
    return this.#changes.until(() => this.#jobs.size === 0, limits);
  }

  add(job: ActiveJob): void {
    this.#jobs.add(job);
    void job.done.finally(() => {
      this.#jobs.delete(job);
      this.#changes.notify();
    });
  }

  cancel(jobIds: readonly string[]): void {
    for (const job of this.#jobs) {
      if (jobIds.includes(job.id)) job.interrupt(cancelled());
    }
  }

  /** Ends every job, and gives up on telling the server if that takes too long. */
  async endAll(ending: JobEnding): Promise<void> {
    for (const job of this.#jobs) job.interrupt(ending);
    await this.untilAllAreFree({ timeoutMs: STOP_DEADLINE_MS });
    for (const job of this.#jobs) job.abandon();
    await this.untilAllAreFree();
  }
}
