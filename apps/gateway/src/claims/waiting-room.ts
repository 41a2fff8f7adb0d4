import { setMaxListeners } from 'node:events';
import { hints, internal } from '@sortie/contracts';
import { pause } from '@sortie/domain';
import { ask, type Bus, onHint, RECHECK_SECONDS, Signal } from '@sortie/service-kit';
import type { WaitingClaim } from './waiting-claim.js';

/** How long an attempt that is stuck, as on a replica that has died, holds up the next. */
const STUCK_ATTEMPT_SECONDS = 1;

interface Queue {
  accountId: string;
  network: string;
}

/**
 * The claims that wait at this gateway for one account's network. When a job is offered they try one at a time, longest
 * waiting first, for as long as there is a job that they might get. So a job costs the same however many are waiting.
 */
class WaitingRoom {
  readonly claims = new Set<WaitingClaim>();
  readonly #wakeUp = new Signal();
  readonly #closing = new AbortController();
  readonly #stopListening: () => void;
  #hasHint = false;

  constructor(
    private readonly bus: Bus,
    private readonly queue: Queue,
  ) {
    this.#stopListening = onHint(bus, hints.jobOffered(queue.accountId, queue.network), () => {
      this.#hasHint = true;
      this.#wakeUp.notify();
    });
    setMaxListeners(0, this.#closing.signal);
    void this.#serve();
  }

  close(): void {
    this.#stopListening();
    this.#closing.abort();
  }

  async #serve(): Promise<void> {
    const { signal } = this.#closing;
    for (;;) {
      await this.#wakeUp.wait(RECHECK_SECONDS, signal);
      if (signal.aborted) return;
      // With the orchestrator away, each claim gets the refusal for itself.
      await this.#offerJobs().catch(() => Promise.all([...this.claims].map((claim) => claim.attempt())));
    }
  }

  async #offerJobs(): Promise<void> {
    const tried = new Set<WaitingClaim>();
    // Most jobs are for any runner, so after a hint the first claim tries without asking whom they are for.
    let next = this.#hasHint ? [...this.claims][0] : await this.#findNext(tried);
    this.#hasHint = false;
    for (; next; next = await this.#findNext(tried)) {
      tried.add(next);
      await Promise.race([next.attempt(), pause(STUCK_ATTEMPT_SECONDS, this.#closing.signal)]);
    }
  }

  async #findNext(tried: Set<WaitingClaim>): Promise<WaitingClaim | undefined> {
    const untried = () => [...this.claims].filter((claim) => !tried.has(claim));
    if (untried().length === 0) return undefined;
    const { isForAny, runnerIds } = await ask(this.bus, internal.findOffers, this.queue);
    return untried().find(({ runnerId }) => isForAny || runnerIds.includes(runnerId));
  }
}

/** A room is open for as long as it has a claim in it. */
export class WaitingRooms {
  readonly #rooms = new Map<string, WaitingRoom>();

  constructor(private readonly bus: Bus) {}

  /** Returns the function that takes the claim out again. */
  enter({ accountId, network }: Queue, claim: WaitingClaim): () => void {
    const key = `${accountId} ${network}`;
    const room = this.#rooms.get(key) ?? new WaitingRoom(this.bus, { accountId, network });
    this.#rooms.set(key, room);
    room.claims.add(claim);

    return () => {
      room.claims.delete(claim);
      if (room.claims.size > 0) return;
      this.#rooms.delete(key);
      room.close();
    };
  }
}
