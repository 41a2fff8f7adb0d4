import { ServiceError } from '@sortie/service-kit';
import type { Response } from 'express';

const MAX_STREAMS_PER_ACTOR = 50;
const RETRY_SECONDS = 5;

/** Counted on each gateway by itself, since what the limit protects is that gateway's memory. */
export class OpenStreams {
  readonly #countOfActor = new Map<string, number>();

  /** Counts one of the actor's streams for as long as `use` takes, or refuses. */
  async hold(actorId: string, res: Response, use: () => Promise<void>): Promise<void> {
    if ((this.#countOfActor.get(actorId) ?? 0) >= MAX_STREAMS_PER_ACTOR) {
      res.set('retry-after', String(RETRY_SECONDS));
      throw new ServiceError(
        'too_many_streams',
        `The limit is ${MAX_STREAMS_PER_ACTOR} open streams for each API key. Close one, or use another key.`,
      );
    }
    this.#add(actorId, 1);
    try {
      await use();
    } finally {
      this.#add(actorId, -1);
    }
  }

  #add(actorId: string, change: number): void {
    const count = (this.#countOfActor.get(actorId) ?? 0) + change;
    if (count > 0) this.#countOfActor.set(actorId, count);
    else this.#countOfActor.delete(actorId);
  }
}
