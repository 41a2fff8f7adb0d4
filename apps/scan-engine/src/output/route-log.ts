import { MAX_SCAN_ROUTES, type RouteEvent, type RouteOutcome } from '@sortie/contracts';
import { routeOf } from '@sortie/domain';
import type { Emit } from '@sortie/engine-kit';
import type { AppRequest } from '../crawl/app-request.js';

type Route = Pick<AppRequest, 'method' | 'url' | 'source'>;

/** What one pass reached, left alone and wrote to: one entry for each route. */
export class RouteLog {
  readonly #seen: Record<RouteOutcome, Set<string>> = {
    reached: new Set(),
    skipped: new Set(),
    written: new Set(),
  };
  readonly #unsent: RouteEvent[] = [];
  readonly #skipped = new Map<string, RouteEvent>();

  constructor(
    private readonly emit: Emit,
    private readonly login: string | undefined,
  ) {}

  /** A route within a page's own script has no status. */
  reached(route: Route, status?: number): void {
    if (this.#isNew('reached', keyOf(route))) this.#unsent.push(this.#event(route, 'reached', { status }));
  }

  /**
   * `reason` is a sentence, and replaces an earlier one. It is dropped if the route is requested after all, unless only
   * a `part` was skipped, such as one button of a form.
   */
  skipped(route: Route, reason: string, part = ''): void {
    const key = keyOf(route) + part;
    if (this.#isNew('skipped', key) || this.#skipped.has(key))
      this.#skipped.set(key, this.#event(route, 'skipped', { detail: reason }));
  }

  /** Call it before sending, so that a scan that is stopped has listed it. */
  async wrote(route: Route, what: string): Promise<void> {
    this.#seen.skipped.add(keyOf(route));
    this.#skipped.delete(keyOf(route));
    if (this.#isNew('written', `${keyOf(route)} ${what}`))
      await this.emit(this.#event(route, 'written', { detail: what }));
  }

  /** Emits what has been reached so far. */
  async flush(): Promise<void> {
    for (const event of this.#unsent.splice(0)) await this.emit(event);
  }

  async close(): Promise<void> {
    await this.flush();
    for (const [key, event] of this.#skipped) if (!this.#seen.reached.has(key)) await this.emit(event);
  }

  #isNew(outcome: RouteOutcome, key: string): boolean {
    const seen = this.#seen[outcome];
    if (seen.has(key) || seen.size === MAX_SCAN_ROUTES) return false;
    seen.add(key);
    return true;
  }

  #event(route: Route, outcome: RouteOutcome, more: Pick<RouteEvent, 'status' | 'detail'>): RouteEvent {
    const { method, url, source } = route;
    return { type: 'route', method, url: shown(url), source, outcome, login: this.login, ...more };
  }
}

const keyOf = ({ method, url }: Route): string => `${method} ${shown(url)}`;

/** Without ids or the query's values, which may be tokens. A fragment counts only as a client-side route. */
function shown(url: URL): string {
  const names = [...new Set(url.searchParams.keys())].sort().map(encodeURIComponent).join('&');
  const [, mark = '', path = ''] = /^(#!?)(\/[^?&=]*)/.exec(url.hash) ?? [];
  return `${url.origin}${routeOf(url)}${names && `?${names}`}${mark}${routeOf({ pathname: path })}`;
}
