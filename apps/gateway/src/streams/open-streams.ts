import { ServiceError } from '@sortie/service-kit';
import type { Response } from 'express';

const MAX_STREAMS_PER_KEY = 50;
const RETRY_SECONDS = 5;

/** Counted on each gateway by itself, since what the limit protects is that gateway's memory. */
export class OpenStreams {
  readonly #countOfKey = new Map<string, number>();

  /** Holds one of the key's places for as long as `use` takes, or refuses. */
  async hold(keyId: string, res: Response, use: () => Promise<void>): Promise<void> {
    if ((this.#countOfKey.get(keyId) ?? 0) >= MAX_STREAMS_PER_KEY) {
      res.set('retry-after', String(RETRY_SECONDS));
      throw new ServiceError(
        'too_many_streams',
        `The limit is ${MAX_STREAMS_PER_KEY} open streams for each API key. Close one, or use another key.`,
      );
    }
    this.#add(keyId, 1);
    try {
      await use();
    } finally {
      this.#add(keyId, -1);
    }
  }

  #add(keyId: string, change: number): void {
    const count = (this.#countOfKey.get(keyId) ?? 0) + change;
    if (count > 0) this.#countOfKey.set(keyId, count);
    else this.#countOfKey.delete(keyId);
  }
}
