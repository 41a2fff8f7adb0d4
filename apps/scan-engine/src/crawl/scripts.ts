import { toStorable } from '@sortie/domain';
import type { PassBrowser } from '../browser/pass-browser.js';
import { isScript, type Page } from '../http/page.js';
import { scriptUrlsOf } from '../markup/html.js';
import type { ProgressLog } from '../output/progress-log.js';
import { isOutageNotice, isServed } from '../replies/answers.js';
import type { Scope } from '../scope.js';

export const isScriptFile = ({ pathname }: URL): boolean => /\.[cm]?js$/i.test(pathname);

const CUT_SHORT = ['page_budget_reached', 'crawl_time_reached', 'browser_budget_reached'];

/** More than any crawl may fetch. */
const MAX_LINKED = 10_000;
const MAX_PATH_LENGTH = 200;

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
  /** By a script tag, so they must be served. */
  readonly #named = new Set<string>();
  /** In any way, so they may not exist. */
  readonly #linked = new Set<string>();
  readonly #answered = new Set<string>();
  readonly #served = new Map<string, URL>();
  #areAny = false;
  #failedPath: string | undefined;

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
    this.#answered.add(page.url.href);
    if (page.status >= 500 || page.status === 429 || !page.isWhole || isOutageNotice(page))
      this.addFailure(page.url);
  }

  /** Takes each link, since the crawl follows only a few of those that look alike, as numbered chunks do. */
  addLink(url: URL): void {
    if (isScriptFile(url) && this.#linked.size < MAX_LINKED && this.scope.allows(url))
      this.#linked.add(url.href);
  }

  /** For a page that gave no reply, or showed less in the browser than it would to a user. */
  addFailure({ pathname }: URL): void {
    this.#failedPath ??= pathname;
  }

  get areAny(): boolean {
    return this.#areAny;
  }

  /** Why the app may have scripts that the crawl has not read, as the end of a sentence. */
  get gap(): string | undefined {
    const { no_browser, external_hosts_blocked } = this.browser.warnings;
    if (no_browser) return 'the scan had no browser';
    if (CUT_SHORT.some((code) => this.progress.hasWarned(code))) return 'the crawl used up a budget';
    if (external_hosts_blocked) return 'the browser was kept from another host';
    if (this.#failedPath) return `${toStorable(this.#failedPath, MAX_PATH_LENGTH)} did not load in full`;
    const areAllRead =
      [...this.#named].every((href) => this.#served.has(href)) &&
      [...this.#linked].every((href) => this.#answered.has(href));
    return areAllRead ? undefined : "the scan did not read all of the app's scripts";
  }

  /** The scripts that the app now loads in this one's place. There are none while it still loads this one. */
  successorsOf(url: URL): URL[] {
    if (this.#named.has(url.href) || this.#served.has(url.href) || !hasName(url)) return [];
    return [...this.#served.values()].filter((other) => stemOf(other) === stemOf(url));
  }
}
