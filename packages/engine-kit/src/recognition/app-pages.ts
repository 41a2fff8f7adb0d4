import { isSamePage } from './difference.js';
import type { Observation } from './observation.js';
import { type Comparison, isServed, type Route } from './recognise.js';
import { resembles, sharesLayout } from './shape.js';
import { sectionOf, type Site } from './site.js';

/** The pages by which an app was recognised, as a measure for other replies. */
export class AppPages {
  constructor(
    private readonly site: Site,
    private readonly app: Comparison,
  ) {}

  /** A lone page could be a copy that a proxy serves. */
  get areSeveral(): boolean {
    return this.app.pages.length > 1;
  }

  get missingCount(): number {
    return this.app.routes.filter(({ state }) => state === 'missing').length;
  }

  /** Whether more of the profile's routes are served than are missing. */
  get areMostlyThere(): boolean {
    return this.missingCount === 0 || this.app.routes.filter(isServed).length > this.missingCount;
  }

  /** What the profile's routes gave that was not taken for the app's. */
  get doubted(): Observation[] {
    return this.app.routes.flatMap(({ now }) => (now && !this.app.pages.includes(now) ? now : []));
  }

  routeAt({ pathname }: URL): Route | undefined {
    return this.app.routes.find(({ url }) => url.pathname === pathname);
  }

  include(reply: Observation): boolean {
    return this.#toCompareWith(reply).some((page) => isSamePage(page, reply));
  }

  areLike(reply: Observation): boolean {
    return (
      this.#toCompareWith(reply).some(({ shape }) => resembles(shape, reply.shape)) ||
      this.haveLayoutOf(reply)
    );
  }

  haveLayoutOf(reply: Observation): boolean {
    return this.#toCompareWith(reply).some(({ shape }) => sharesLayout(reply.shape, shape));
  }

  /** Whether a URL is in a section, below the root, that serves a page. */
  isSectionUp(url: URL): boolean {
    const { href } = sectionOf(this.site, url);
    return href !== this.site.root.href && this.app.pages.some((page) => page.url.href.startsWith(href));
  }

  /** Whether a URL is in a section that had pages, and has none now. */
  isSectionDown(url: URL): boolean {
    const { href } = sectionOf(this.site, url);
    const routes = this.app.routes.filter((route) => route.url.href.startsWith(href));
    return routes.some(({ state }) => state === 'missing') && !routes.some(isServed);
  }

  /** A changed route with a known finding may be a block page, so other replies are not compared with it. */
  #toCompareWith({ url }: Observation): Observation[] {
    const inQuestion = this.app.routes
      .filter((route) => route.isWeak && route.state === 'changed' && route.url.pathname !== url.pathname)
      .map(({ now }) => now);
    return this.app.pages.filter((page) => !inQuestion.includes(page));
  }
}
