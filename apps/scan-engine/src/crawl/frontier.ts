import { routeOf } from '@sortie/domain';
import type { Scope } from '../scope.js';
import type { SkippedActions } from './skipped-actions.js';

/** Where a URL came from: the target's rules, another page, or a sitemap. */
export type Source = 'named' | 'linked' | 'listed';

/** Calendars and product lists never end, and their sixth page shows nothing that the first five did not. */
const MAX_PER_SHAPE = 5;

const MEDIA =
  /\.(css|png|jpe?g|gif|svg|ico|webp|avif|bmp|woff2?|[ot]tf|eot|mp[34]|webm|ogg|wav|mov|pdf|zip|t?gz|dmg|exe|iso|wasm)$/i;

/** The URLs that wait to be crawled, each once. */
export class Frontier {
  readonly #queues: Record<Source, URL[]> = { named: [], linked: [], listed: [] };
  readonly #seen = new Set<string>();
  readonly #countOfShape = new Map<string, number>();
  #taken = 0;

  constructor(
    private readonly scope: Scope,
    private readonly budget: number,
    private readonly skipped: SkippedActions,
  ) {}

  get hasWaiting(): boolean {
    return Object.values(this.#queues).some((queue) => queue.length > 0);
  }

  /** Says whether the URL was queued. */
  add(url: URL, source: Source): boolean {
    const queue = this.#queues[source];
    const isMedia = source !== 'named' && MEDIA.test(url.pathname);
    if (isMedia || queue.length > this.budget || this.#seen.has(url.href)) return false;
    if (!this.scope.allows(url)) {
      this.skipped.addRefused(url);
      return false;
    }

    if (source !== 'named') {
      const shape = shapeOf(url);
      const count = this.#countOfShape.get(shape) ?? 0;
      if (count === MAX_PER_SHAPE) return false;
      this.#countOfShape.set(shape, count + 1);
    }
    this.#seen.add(url.href);
    queue.push(url);
    return true;
  }

  /** Named URLs come first. Links and sitemap entries then alternate, so that neither eats the budget. */
  take(count: number): URL[] {
    const { named, linked, listed } = this.#queues;
    const urls: URL[] = [];
    while (urls.length < count && this.#taken < this.budget) {
      const [first, second] = this.#taken % 2 === 0 ? [linked, listed] : [listed, linked];
      const url = named.shift() ?? first.shift() ?? second.shift();
      if (!url) break;
      urls.push(url);
      this.#taken++;
    }
    return urls;
  }
}

/** A value that is one word may choose the page, as in `index.php?page=contact`; others are only data. */
function shapeOf(url: URL): string {
  const query = Array.from(url.searchParams, ([name, value]) =>
    /^[a-z_]{1,30}$/i.test(value) ? `${name}=${value}` : name,
  );
  return `${routeOf(url)}?${[...new Set(query)].sort().join('&')}`;
}
