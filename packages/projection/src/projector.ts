import { internal } from '@sortie/contracts';
import {
  addSeconds,
  ask,
  HOUR,
  InFlight,
  isOutage,
  MINUTE,
  notFound,
  pause,
  repeat,
  type Runtime,
  toRefusal,
} from '@sortie/service-kit';
import { catchUp, readLatest } from './catch-up.js';
import type { Projection } from './projection.js';
import { isBehind, readPositions } from './positions.js';
import { SharedRuns } from './shared-runs.js';

/** How long a request waits for what it reads to be brought up to date. */
const PATIENCE_SECONDS = 8;
const RECHECK_SECONDS = 0.1;
const TARGETS_PER_READ = 1000;

export interface Freshness {
  domain: string;
  /** Whether what is kept has all that had happened when the request came. */
  isCurrent: boolean;
  /** Why there is no telling. What is kept may still be read. */
  outage?: Error;
}

/**
 * Keeps a service's account of each target up to date. Events only say where to look: what is missing is then fetched
 * from its owners, in order. So repeats, order and lost events cannot matter, and a new service needs no other way in.
 */
export class Projector {
  readonly #runs = new SharedRuns<boolean>();
  readonly #inFlight = new InFlight();
  readonly #stopping = new AbortController();

  constructor(
    private readonly runtime: Runtime,
    private readonly projection: Projection,
  ) {}

  /** Looks over every target now, and then hourly, for what no event will announce. */
  start(): void {
    const { runtime } = this;
    let dueAt = new Date(0);
    repeat(runtime, 'Catching up', runtime.sweepSeconds, async () => {
      if (runtime.clock.now() < dueAt) return;
      try {
        const isDone = await this.#catchUpAll();
        dueAt = addSeconds(runtime.clock.now(), isDone ? HOUR : MINUTE);
      } catch (error) {
        // The services start in any order.
        if (!isOutage(error)) throw error;
      }
    });
    runtime.shutdown.add('following targets', () => {
      this.#stopping.abort();
      return this.#inFlight.allFinished();
    });
  }

  /** For the `snapshotChanged` event. */
  catchUp(targetId: string): Promise<boolean> {
    const run = this.#runs.join(targetId, () =>
      catchUp(this.runtime, this.projection, targetId, this.#stopping.signal),
    );
    this.#inFlight.add(run.then(ignore, ignore));
    return run;
  }

  /** Call before reading about a target, so that people see their own changes. Refuses one that is not the account's. */
  async freshen(accountId: string, targetId: string): Promise<Freshness> {
    const position = (await readPositions(this.runtime, [targetId])).get(targetId);
    if (position && position.accountId !== accountId) throw notFound('target', targetId);
    try {
      const { target, head } = await readLatest(this.runtime, targetId);
      if (target?.accountId !== accountId) throw notFound('target', targetId);
      const isCurrent =
        !head ||
        !isBehind(position, head, target) ||
        (await withinPatience((timeUp) => this.#keepCatchingUp(targetId, timeUp)));
      return { domain: target.domain, isCurrent };
    } catch (error) {
      if (!position) throw error;
      return { domain: position.domain, isCurrent: false, outage: toRefusal(error, this.runtime.log) };
    }
  }

  /** The same for all of an account's targets, as far as that can be done in time. True if all are current. */
  freshenAccount(accountId: string): Promise<boolean> {
    return withinPatience(() => this.#runs.join(accountId, () => this.#catchUpAll(accountId))).catch(
      (error: unknown) => {
        if (!isOutage(error)) throw error;
        return false;
      },
    );
  }

  /** A scan shows its outcome a moment after it has settled, so this tries again until then. */
  async #keepCatchingUp(targetId: string, timeUp: AbortSignal): Promise<boolean> {
    while (!timeUp.aborted && !this.#stopping.signal.aborted) {
      if (await this.catchUp(targetId)) return true;
      await pause(RECHECK_SECONDS, timeUp);
    }
    return false;
  }

  /** False if some target is still behind. One that fails holds up no other. */
  async #catchUpAll(accountId?: string): Promise<boolean> {
    const { bus, log } = this.runtime;
    let isDone = true;
    for (let afterTargetId: string | undefined; ;) {
      const heads = await ask(bus, internal.listTargetHeads, {
        accountId,
        afterTargetId,
        limit: TARGETS_PER_READ,
      });
      const ids = heads.map(({ targetId }) => targetId);
      const targets = new Map(
        (await ask(bus, internal.readTargetProfiles, { ids })).map((target) => [target.id, target]),
      );
      const positions = await readPositions(this.runtime, ids);

      for (const head of heads) {
        const { targetId } = head;
        const target = targets.get(targetId);
        if (this.#stopping.signal.aborted) return false;
        if (!target || !isBehind(positions.get(targetId), head, target)) continue;
        const isCurrent = await this.catchUp(targetId).catch((error: unknown) => {
          log[isOutage(error) ? 'debug' : 'error'](
            { err: error, targetId },
            'Could not catch up with a target',
          );
          return false;
        });
        isDone &&= isCurrent;
      }
      if (heads.length < TARGETS_PER_READ) return isDone;
      afterTargetId = ids.at(-1);
    }
  }
}

/** False once the time is up. Work that is under way then goes on by itself. */
async function withinPatience(work: (timeUp: AbortSignal) => Promise<boolean>): Promise<boolean> {
  const waiting = new AbortController();
  try {
    return await Promise.race([
      work(waiting.signal),
      pause(PATIENCE_SECONDS, waiting.signal).then(() => false),
    ]);
  } finally {
    waiting.abort();
  }
}

const ignore = () => undefined;
