import { routeOf } from '@sortie/domain';
import type { RouteSource } from '../crawl/app-request.js';
import { linksOf } from '../crawl/links.js';
import type { Operation } from '../crawl/openapi.js';
import { isScript, type Page } from '../http/page.js';
import type { Scope } from '../scope.js';
import type { Action } from '../state-changing.js';
import { showsChange } from './acknowledgement.js';
import { OperationIndex, segmentsOf } from './operation-index.js';

/** These bound the memory that a site can take. */
const MAX_PATHS = 50_000;
const MAX_ACTED = 1000;

const pathOf = (url: URL): string => segmentsOf(url.pathname).join('/');
const keyOf = (url: URL): string => routeOf({ pathname: pathOf(url) });

/** A script may be generated from the description, or hold all of it, and a page's text may document it. */
const VOUCHING_SOURCES = new Set<RouteSource>(['link', 'form', 'redirect']);

const vouchedLinksOf = (page: Page): URL[] =>
  isScript(page)
    ? []
    : linksOf(page, page.url).flatMap(({ url, source }) => (VOUCHING_SOURCES.has(source) ? url : []));

/** What the API's description and the app's replies have shown of URLs that act. It outlasts a pass. */
export class KnownActions {
  #operations: readonly Operation[] = [];
  #index = new OperationIndex([]);
  /** The paths that are known from more than the description. */
  readonly #linked = new Set<string>();
  readonly #read = new Set<string>();
  readonly #acted = new Map<string, URL[]>();
  readonly #firstWork = new Map<string, Promise<unknown>>();

  /** @param remembered Those that acted in earlier scans. Making one a seed has it requested again. */
  constructor(
    private readonly scope: Scope,
    remembered: readonly URL[] = [],
  ) {
    for (const seed of scope.seeds) this.addLink(seed);
    const seeded = new Set(scope.seeds.map(keyOf));
    for (const url of remembered) if (!seeded.has(keyOf(url))) this.#addActed(url);
  }

  /** A signed-in user may be shown other operations than an anonymous visitor was. */
  describe(operations: readonly Operation[]): void {
    const byPath = [...this.#operations, ...operations].map((each) => [each.path, each] as const);
    this.#operations = [...new Map(byPath).values()];
    this.#index = new OperationIndex(this.#operations);
  }

  get operations(): readonly Operation[] {
    return this.#operations;
  }

  addLink(url: URL): void {
    if (url.origin === this.scope.start.origin && this.#linked.size < MAX_PATHS)
      this.#linked.add(pathOf(url));
  }

  read(page: Page): void {
    const { url } = page;
    if (!this.#isExempt(url) && this.#acted.size < MAX_ACTED && showsChange(page)) {
      this.#addActed(url);
    }
    if (!this.scope.openApiUrl || this.#read.has(url.pathname)) return;
    if (this.#read.size < MAX_PATHS) this.#read.add(url.pathname);
    for (const link of vouchedLinksOf(page)) this.addLink(link);
  }

  /** The path of the GET operation that a URL would reach, with its placeholders. */
  templateAt(url: URL): string | undefined {
    return this.#index.at(url)?.path;
  }

  actionAt(url: URL): Action | undefined {
    if (this.#isExempt(url)) return undefined;
    return this.#hasActed(url) ? 'changes-data' : this.#describedAt(url);
  }

  /** The first work at a path runs alone, so that its reply can still stop the rest. */
  async inTurnAt<Result>(url: URL, work: () => Promise<Result>): Promise<Result> {
    const first = this.#firstWork.get(pathOf(url));
    if (first) return Promise.allSettled([first]).then(work);
    const result = work();
    this.#firstWork.set(pathOf(url), result);
    return result;
  }

  /** The operations within the scope that were left alone, apart from logouts. */
  get unrequested(): Operation[] {
    const seeded = new Set(this.scope.seeds.map((seed) => this.#index.at(seed)));
    return this.#operations.filter((operation) => {
      const { url } = operation;
      const isInScope = this.scope.allows(url) || this.scope.actionAt(url) === 'changes-data';
      const isHeld = !this.#isExempt(url) && this.#describedAt(url) === 'changes-data';
      return isInScope && isHeld && !seeded.has(operation);
    });
  }

  get acted(): URL[] {
    return [...this.#acted.values()].flat();
  }

  #addActed(url: URL): void {
    this.#acted.set(keyOf(url), [...(this.#acted.get(keyOf(url)) ?? []), url]);
  }

  /** No scan can do without the start page and the description. */
  #isExempt(url: URL): boolean {
    const { start, openApiUrl } = this.scope;
    return url.origin !== start.origin || url.href === start.href || url.href === openApiUrl?.href;
  }

  /** `index.php?do=sync` says nothing of `index.php?page=2`, but a probe keeps the names of the parameters. */
  #hasActed(url: URL): boolean {
    const acted = this.#acted.get(keyOf(url)) ?? [];
    if (this.#isSeed(url)) return acted.some(({ href }) => href === url.href);
    return acted.some(({ searchParams }) =>
      [...searchParams.keys()].every((name) => url.searchParams.has(name)),
    );
  }

  #describedAt(url: URL): Action | undefined {
    const effect = this.#index.at(url)?.effect ?? 'reads';
    if (effect === 'reads' || this.#isSeed(url)) return undefined;
    if (effect !== 'unknown') return effect;
    const path = pathOf(url);
    return this.#linked.has(path) || path === pathOf(this.scope.start) ? undefined : 'changes-data';
  }

  #isSeed(url: URL): boolean {
    return this.scope.seeds.some(({ href }) => href === url.href);
  }
}
