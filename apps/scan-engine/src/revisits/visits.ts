import type { Inspect, InspectContext } from '../checks/inspect.js';
import type { HttpClient } from '../http/client.js';
import { isScript, isSuccess, type Page } from '../http/page.js';
import type { Results } from '../output/results.js';
import type { Observer } from '../recognition/observer.js';
import { isAnswer, isDenied, isGone, isServed, isSignInWall, leavesOrigin } from '../replies/answers.js';
import { cookiesOf, showsEveryCookie } from '../replies/cookies.js';
import type { Verdict } from '../verdicts/verdict.js';

export const MAX_REDIRECTS = 5;

/** The visit to a URL, then those that its redirects within the origin lead to. */
export type Trail = [Visit, ...Visit[]];

export const endOf = (trail: Trail): Visit => trail.at(-1) ?? trail[0];

/** Inspects the pages of a scan and remembers how each answered, so that none is requested twice. */
export class Visits {
  readonly #visits = new Map<string, Promise<Visit>>();
  readonly #served = new Set<string>();

  constructor(
    private readonly client: HttpClient,
    private readonly checks: readonly { inspect?: Inspect }[],
    private readonly results: Results,
    private readonly observer: Observer,
    private readonly context: Omit<InspectContext, 'isCrawled'>,
  ) {}

  async add(page: Page): Promise<void> {
    this.context.scripts.add(page);
    const visit = this.#inspect(page, true);
    this.#visits.set(page.url.href, visit);
    await visit;
  }

  wasServed(url: URL): boolean {
    return this.#served.has(url.href);
  }

  /** Requests and inspects whichever of the pages the scan has not seen yet. */
  async trailFrom(url: URL): Promise<Trail> {
    const trail: Trail = [await this.#at(url)];
    for (let { next } = trail[0]; next && trail.length <= MAX_REDIRECTS; { next } = endOf(trail)) {
      trail.push(await this.#at(next));
    }
    return trail;
  }

  #at(url: URL): Promise<Visit> {
    const visit = this.#visits.get(url.href) ?? this.#fetch(url);
    this.#visits.set(url.href, visit);
    return visit;
  }

  async #fetch(url: URL): Promise<Visit> {
    const page = await this.client.get(url);
    if (page) return this.#inspect(page, false);
    await this.client.onceTrusted({ undo: () => this.#visits.delete(url.href) });
    return { url, outcome: 'failed', coverage: [] };
  }

  async #inspect(page: Page, isCrawled: boolean): Promise<Visit> {
    const { href } = page.url;
    const verdicts = this.checks.flatMap(
      ({ inspect }) => inspect?.(page, { ...this.context, isCrawled }) ?? [],
    );
    const visit = toVisit(page, verdicts);
    const keep = async () => {
      if (visit.outcome === 'served') this.#served.add(href);
      // A URL that turned out to act is not requested again, so no later scan could cover it.
      const hasActed = !this.observer.allows(page.url);
      for (const verdict of verdicts)
        await this.results.add(hasActed ? { ...verdict, isIncidental: true } : verdict);
    };
    await this.observer.add(page);
    await this.client.onceTrusted({ keep, undo: () => this.#visits.delete(href) });
    return visit;
  }
}

/** What is remembered of a page once its body has been freed. */
export interface Visit {
  url: URL;
  /** `login` is a password form, which may be the page itself or stand in its place. */
  outcome: 'served' | 'redirected' | 'gone' | 'login' | 'denied' | 'failed';
  /** Where it redirects to, within the origin. */
  next?: URL;
  isScript?: boolean;
  /** What inspecting it covered. */
  coverage: Pick<Verdict, 'parameter' | 'covered'>[];
  /** Undefined when the reply may not show them all. */
  cookieNames?: string[];
}

function toVisit(page: Page, verdicts: Verdict[]): Visit {
  const outcome = outcomeOf(page);
  return {
    url: page.url,
    outcome,
    next: outcome === 'redirected' && !leavesOrigin(page) ? page.redirectsTo : undefined,
    isScript: isScript(page),
    coverage: verdicts.map(({ parameter, covered }) => ({ parameter, covered })),
    cookieNames: showsEveryCookie(page) ? cookiesOf(page).map(({ name }) => name) : undefined,
  };
}

function outcomeOf(page: Page): Visit['outcome'] {
  if (isGone(page)) return 'gone';
  if (isDenied(page)) return 'denied';
  if (page.redirectsTo && page.status < 400 && isAnswer(page)) return 'redirected';
  if (!page.redirectsTo && isSuccess(page) && page.isWhole && isSignInWall(page)) return 'login';
  return isServed(page) ? 'served' : 'failed';
}
