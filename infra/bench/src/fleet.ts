import { EventEmitter, once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@sortie/sdk';
import { newId } from '@sortie/service-kit';
import { type Account, RUNNER_STATE } from './account.js';

type Runner = Client['runnerProtocol'];

interface Claim {
  claimedAt: number;
  finished: Promise<unknown>;
}

const WAIT_SECONDS = 25;

/** Runners that wait for work and send heartbeats as real ones do. They finish each job at once, having found nothing. */
export class Fleet {
  readonly #news = new EventEmitter();
  readonly #stopping = new AbortController();
  #size = 0;

  constructor(private readonly account: Account) {
    setMaxListeners(0, this.#stopping.signal);
  }

  /** They join over the length of one wait, so that they do not all ask again at the same moment. */
  async growTo(size: number): Promise<void> {
    const gapMs = size === 1 ? 0 : (WAIT_SECONDS * 1000) / size;
    for (; this.#size < size; this.#size++) {
      const [runner] = await Promise.all([this.account.newRunner(), sleep(gapMs)]);
      Promise.all([this.#claimForever(runner), this.#sendHeartbeats(runner)]).catch((error: unknown) =>
        this.#stopping.abort(error),
      );
    }
  }

  /** If a runner has failed, that is the cause of this one's error. */
  async nextClaim(): Promise<Claim> {
    const [claim] = (await once(this.#news, 'claim', { signal: this.#stopping.signal })) as [Claim];
    return claim;
  }

  stop(): void {
    this.#stopping.abort();
  }

  async #claimForever(runner: Runner): Promise<void> {
    for (;;) {
      const claim = await runner.claimJob(
        { wait: WAIT_SECONDS, claimId: newId() },
        { signal: this.#stopping.signal },
      );
      if (!claim) continue;
      const claimedAt = performance.now();
      const finished = this.account
        .runnerProtocol(claim.jobToken)
        .finishJob({ id: claim.job.id, outcome: 'completed', lastSequence: 0 });
      this.#news.emit('claim', { claimedAt, finished } satisfies Claim);
      await finished;
    }
  }

  async #sendHeartbeats(runner: Runner): Promise<void> {
    const { signal } = this.#stopping;
    for (;;) {
      const { intervalSeconds } = await runner.heartbeat(RUNNER_STATE, { signal });
      await sleep(intervalSeconds * 1000, undefined, { signal });
    }
  }
}
