import { routeOf } from '@sortie/domain';
import type { RouteLog } from '../output/route-log.js';
import type { Scope } from '../scope.js';
import type { RouteSource } from './app-request.js';
import { isMention, type Link } from './links.js';
import { repeatsItself } from './loops.js';
import type { SkippedActions } from './skipped-actions.js';

/** Who named a URL: the target's rules, the app as it ran, another page, or a sitemap. */
type Queue = 'named' | 'requested' | 'linked' | 'listed';

const QUEUE_OF_SOURCE: Partial<Record<RouteSource, Queue>> = {
  start: 'named',
  seed: 'named',
  openapi: 'named',
  browser: 'requested',
  sitemap: 'listed',
};

/** Calendars and product lists never end, and their sixth page shows nothing that the first five did not. */
const MAX_PER_SHAPE = 5;

export const OVER_BUDGET = "The preset's budget of pages was used up.";

const MEDIA =
  /\.(css|png|jpe?g|gif|svg|ico|webp|avif|bmp|woff2?|[ot]tf|eot|mp[34]|webm|ogg|wav|mov|pdf|zip|t?gz|dmg|exe|iso|wasm)$/i;

export const isMedia = (url: URL): boolean => MEDIA.test(url.pathname);

interface Context {
  scope: Scope;
  skipped: SkippedActions;
  routes: RouteLog;
}

/** The URLs that wait to be crawled, each once. */
export class Frontier {
  readonly #queues: Record<Queue, Link[]> = { named: [], requested: [], linked: [], listed: [] };
  readonly #seen = new Set<string>();
  readonly #countOfShape = new Map<string, number>();
  readonly #mentions = new Map<string, Link>();
  #taken = 0;

  constructor(
    private readonly context: Context,
    private readonly budget: number,
  ) {}

  get hasWaiting(): boolean {
    return Object.values(this.#queues).some((queue) => queue.length > 0);
  }

  /** How much of its budget it has used, from 0 to 1. */
  get share(): number {
    return this.#taken / this.budget;
  }

  /** Says whether the URL was queued. */
  add(link: Link): boolean {
    const { url } = link;
    if (!isMention(link) || isMedia(url) || !this.context.scope.allows(url)) return this.#enqueue(link);
    if (this.#seen.has(url.href) || this.#mentions.has(url.href)) return false;
    if (this.#mentions.size === this.budget) return this.#skip(link, OVER_BUDGET);
    this.#mentions.set(url.href, link);
    return false;
  }

  /** For when nothing else is left, so that mentions take no page's place. Says whether any was queued. */
  queueMentions(): boolean {
    for (const link of this.#mentions.values()) this.#enqueue(link);
    this.#mentions.clear();
    return this.hasWaiting;
  }

  #enqueue(link: Link): boolean {
    const { scope, skipped } = this.context;
    const { url, source } = link;
    const name = QUEUE_OF_SOURCE[source] ?? 'linked';
    if ((name !== 'named' && isMedia(url)) || this.#seen.has(url.href)) return false;
    if (!scope.allows(url)) {
      skipped.addRefused(link);
      return false;
    }
    if (this.#queues[name].length > this.budget) return this.#skip(link, OVER_BUDGET);

    if (name !== 'named') {
      if (repeatsItself(url))
        return this.#skip(link, 'Its path repeats itself, as in a loop of relative links.');
      const shape = shapeOf(url);
      const count = this.#countOfShape.get(shape) ?? 0;
      if (count === MAX_PER_SHAPE) return false;
      this.#countOfShape.set(shape, count + 1);
    }
    this.#seen.add(url.href);
    this.#queues[name].push(link);
    return true;
  }

  /** Named URLs come first. The others then take turns, so that no kind eats the budget. */
  take(count: number): Link[] {
    const { named, linked, listed, requested } = this.#queues;
    const links: Link[] = [];
    while (links.length < count && this.#taken < this.budget) {
      const waiting = [linked, listed, requested].filter((queue) => queue.length > 0);
      const link = named.shift() ?? waiting[this.#taken % waiting.length]?.shift();
      if (!link) break;
      links.push(link);
      this.#taken++;
    }
    return links;
  }

  /** Lists those that still wait as skipped. */
  abandon(reason: string): void {
    this.queueMentions();
    for (const queue of Object.values(this.#queues))
      for (const link of queue.splice(0)) this.#skip(link, reason);
  }

  #skip(link: Link, reason: string): false {
    this.context.routes.skipped({ method: 'GET', ...link }, reason);
    return false;
  }
}

/** A value that is one word may choose the page, as in `index.php?page=contact`; others are only data. */
export function shapeOf(url: URL): string {
  const query = Array.from(url.searchParams, ([name, value]) =>
    /^[a-z_]{1,30}$/i.test(value) ? `${name}=${value}` : name,
  );
  return `${routeOf(url)}?${[...new Set(query)].sort().join('&')}`;
}
