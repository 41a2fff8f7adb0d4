import { events, internal } from '@sortie/contracts';
import { pause } from '@sortie/domain';
import {
  addSeconds,
  anyOf,
  ask,
  consumeEvents,
  handlersFor,
  HOUR,
  InFlight,
  isOutage,
  MINUTE,
  notFound,
  repeat,
  type SqlTransaction,
  toRefusal,
} from '@sortie/service-kit';
import { catchUp } from './catch-up.js';
import { readLatest } from './fetch.js';
import type { Projection } from './projection.js';
import { isBehind, positionsIn, readPosition, type Service } from './positions.js';
import { SharedRuns } from './shared-runs.js';

/** How long a request waits for what it reads to be brought up to date. */
const TIMEOUT_SECONDS = 8;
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
 * Keeps a service's projection of each target up to date. Events only say where to look: what is missing is then fetched
 * from its owners, in order. So repeats, order and lost events cannot matter, and a new service needs no other way in.
 */
export class Projector<Tx extends SqlTransaction> {
  readonly #runs = new SharedRuns<boolean>();
  readonly #inFlight = new InFlight();
  readonly #stopping = new AbortController();

  constructor(
    private readonly service: Service<Tx>,
    private readonly projection: Projection<Tx>,
  ) {}

  /** Follows the events. It also looks over every target now, and then hourly, for what no event will announce. */
  start(): void {
    const { service } = this;
    let dueAt = new Date(0);
    repeat(service, 'Catching up', service.sweepSeconds, async () => {
      if (service.clock.now() < dueAt) return;
      try {
        const isDone = await this.#catchUpAll();
        dueAt = addSeconds(service.clock.now(), isDone ? HOUR : MINUTE);
      } catch (error) {
        // The services start in any order.
        if (!isOutage(error)) throw error;
      }
    });
    service.shutdown.add('following targets', () => {
      this.#stopping.abort();
      return this.#inFlight.allFinished();
    });
    const { consumer } = handlersFor<Service<Tx>>();
    consumeEvents(service, [
      consumer(events.snapshotChanged, ({ data }) => this.#catchUp(data.targetId).then(ignore)),
    ]);
  }

  #catchUp(targetId: string): Promise<boolean> {
    return this.#run(targetId, () => catchUp(this.service, this.projection, targetId, this.#stopping.signal));
  }

  /**
   * Call before reading about a target, so that people see their own changes. Refuses one that is not the account's.
   * `prepare` works out whatever is left until it is read, within the same time. It gives false if it must wait.
   */
  async freshen(accountId: string, targetId: string, prepare?: () => Promise<boolean>): Promise<Freshness> {
    const position = await readPosition(this.service.db, targetId);
    if (position && position.accountId !== accountId) throw notFound('target', targetId);
    if (position?.hasOldCopies) await this.maskOldCopies({ id: targetId });
    try {
      const { target, head } = await readLatest(this.service.bus, targetId);
      if (target?.accountId !== accountId) throw notFound('target', targetId);
      const isCurrent = await withinTimeout(async (timeUp) => {
        // A scan shows its outcome just after it has settled, so this tries again until then.
        for (let hasAll = !head || !isBehind(position, head, target); ; hasAll = false) {
          hasAll ||= await this.#catchUp(targetId);
          if (hasAll && (!prepare || (await this.#run(`prepare ${targetId}`, prepare)))) return true;
          await pause(RECHECK_SECONDS, timeUp);
          if (timeUp.aborted || this.#stopping.signal.aborted) return false;
        }
      });
      return { domain: target.domain, isCurrent };
    } catch (error) {
      if (!position) throw error;
      // It may not need the service that is away. If it does, what is stored is served.
      if (prepare && isOutage(error))
        await withinTimeout(() => this.#run(`prepare ${targetId}`, prepare)).catch(ignore);
      return { domain: position.domain, isCurrent: false, outage: toRefusal(error, this.service.log) };
    }
  }

  /** The same for all of an account's targets, as far as that can be done in time. True if all are current. */
  freshenAccount(accountId: string): Promise<boolean> {
    return withinTimeout(() => this.#runs.join(accountId, () => this.#catchUpAll(accountId))).catch(
      (error: unknown) => {
        if (!isOutage(error)) throw error;
        return false;
      },
    );
  }

  /** Call before serving a stored text without `freshen`. It fails rather than let an unmasked one out. */
  async maskOldCopies(where: { id?: string; accountId?: string }): Promise<void> {
    const positions = positionsIn(this.service.db);
    const waiting = positions.selectFrom('targets').select('id').where('hasOldCopies', '=', true);
    for (const { id } of await waiting.where((eb) => eb.and(where)).execute()) {
      await this.#run(`mask ${id}`, async () => {
        if (!(await waiting.where('id', '=', id).executeTakeFirst())) return true;
        const shown = await ask(this.service.bus, internal.listShownTexts, { targetId: id });
        if (shown) await this.projection.maskOldCopies(id, shown);
        await positions.updateTable('targets').set({ hasOldCopies: false }).where('id', '=', id).execute();
        return true;
      });
    }
  }

  #run(key: string, work: () => Promise<boolean>): Promise<boolean> {
    const run = this.#runs.join(key, work);
    this.#inFlight.add(run.then(ignore, ignore));
    return run;
  }

  /** False if some target is still behind. One that fails holds up no other. */
  async #catchUpAll(accountId?: string): Promise<boolean> {
    const { bus, db, log } = this.service;
    let isDone = true;
    for (let afterTargetId: string | undefined; ;) {
      const page = { accountId, afterTargetId, limit: TARGETS_PER_READ };
      const heads = await ask(bus, internal.listTargetHeads, page);
      if (heads.length === 0) return isDone;
      const ids = heads.map(({ targetId }) => targetId);
      const targets = new Map(
        (await ask(bus, internal.readTargetProfiles, { ids })).map((target) => [target.id, target]),
      );
      const rows = await positionsIn(db)
        .selectFrom('targets')
        .selectAll()
        .where('id', '=', anyOf(ids))
        .execute();
      const positions = new Map(rows.map((position) => [position.id, position]));

      for (const head of heads) {
        const { targetId } = head;
        const target = targets.get(targetId);
        if (this.#stopping.signal.aborted) return false;
        try {
          if (positions.get(targetId)?.hasOldCopies) await this.maskOldCopies({ id: targetId });
          if (target && isBehind(positions.get(targetId), head, target))
            isDone = (await this.#catchUp(targetId)) && isDone;
        } catch (error) {
          const level = isOutage(error) ? 'debug' : 'error';
          log[level]({ err: error, targetId }, 'Could not catch up with a target');
          isDone = false;
        }
      }
      if (heads.length < TARGETS_PER_READ) return isDone;
      afterTargetId = ids.at(-1);
    }
  }
}

/** False once the time is up. Work that is under way then goes on by itself. */
async function withinTimeout(work: (timeUp: AbortSignal) => Promise<boolean>): Promise<boolean> {
  const waiting = new AbortController();
  try {
    return await Promise.race([
      work(waiting.signal),
      pause(TIMEOUT_SECONDS, waiting.signal).then(() => false),
    ]);
  } finally {
    waiting.abort();
  }
}

const ignore = () => undefined;
