import type { PassBrowser } from '../browser/pass-browser.js';
import { isScript, type Page } from '../http/page.js';
import { scriptUrlsOf } from '../markup/html.js';
import type { ProgressLog } from '../output/progress-log.js';
import { isServed } from '../replies/answers.js';
import type { Scope } from '../scope.js';

const CUT_SHORT = ['page_budget_reached', 'crawl_time_reached', 'browser_budget_reached'];

/** The hash that Vite and Rollup add, which may have no digit. */
const SHORT_HASH = /-(?=[\w-]{0,7}[A-Z\d])[\w-]{8}(?=\.m?js$)/;

/** A script's path without what a build or an upgrade changes: its versions and hashes. */
const stemOf = ({ pathname }: URL): string =>
  pathname
    .replace(SHORT_HASH, '')
    .split(/[/.@~_-]/)
    .filter((word) => !/\d|^min$|^$/.test(word))
    .join(' ');

/** A chunk such as `412.9f3a.js` has nothing that its next build would share. */
const hasName = ({ pathname }: URL): boolean =>
  /\/(?!chunk\b)[a-z]{2}[^/]*$/i.test(pathname) && !/\/[\da-f]{8}[^/]*$/.test(pathname);

/** The scripts that the crawl of one pass led to. Each build may rename them, so one that is gone proves little. */
export class Scripts {
  readonly #named = new Set<string>();
  readonly #served = new Map<string, URL>();
  #areAny = false;
  #hasBrokenPage = false;

  constructor(
    private readonly scope: Scope,
    private readonly progress: ProgressLog,
    private readonly browser: PassBrowser,
  ) {}

  add(page: Page): void {
    const named = page.html ? scriptUrlsOf(page.html) : [];
    for (const url of named) if (this.scope.allows(url)) this.#named.add(url.href);
    if (isScript(page) && isServed(page)) this.#served.set(page.url.href, page.url);
    this.#areAny ||= named.length > 0 || isScript(page);
    this.#hasBrokenPage ||= page.status >= 500 || !page.isWhole;
  }

  get areAny(): boolean {
    return this.#areAny;
  }

  /** Whether the crawl came to its end, and read every script that its pages load. */
  get areAllRead(): boolean {
    const isCutShort =
      CUT_SHORT.some((code) => this.progress.hasWarned(code)) || this.browser.warnings.browser_pages_lost;
    return !isCutShort && !this.#hasBrokenPage && [...this.#named].every((href) => this.#served.has(href));
  }

  /** The scripts that the app now loads in this one's place. There are none while it still loads this one. */
  successorsOf(url: URL): URL[] {
    if (this.#named.has(url.href) || this.#served.has(url.href) || !hasName(url)) return [];
    return [...this.#served.values()].filter((other) => stemOf(other) === stemOf(url));
  }
}
