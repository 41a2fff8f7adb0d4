import { routeOf } from '@sortie/domain';
import { Mutex } from 'async-mutex';
import type { AppRequest } from '../crawl/app-request.js';

const keyOf = ({ method, url }: AppRequest): string => `${method} ${routeOf(url)}`;

/** What the passes of a scan share about its writes. */
export class Writes {
  /** One form at a time: many apps keep one token for a session, and a change must be traced to its cause. */
  readonly turn = new Mutex();
  readonly #stopped = new Set<string>();

  /** For a request that turned out to do more than it said. */
  stop(request: AppRequest): void {
    this.#stopped.add(keyOf(request));
  }

  isStopped(request: AppRequest): boolean {
    return this.#stopped.has(keyOf(request));
  }
}
