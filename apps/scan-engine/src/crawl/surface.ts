import { isInScope } from '@sortie/domain';
import { isScript, isSuccess, type Page } from '../http/page.js';
import { isSignInWall } from '../judging/answers.js';
import type { Scope } from '../scope.js';
import { resolveUrl, routeOf } from '../urls.js';

export interface Parameter {
  /** A crawled URL that carries the parameter. */
  url: URL;
  name: string;
}

const MAX_FOLDER_DEPTH = 6;
const SOURCE_MAP_COMMENT = /\/\/# sourceMappingURL=(\S{1,500})\s*$/;

/** Keeps the first of each key, up to a limit. */
class Sample<T> {
  readonly #items = new Map<string, T>();
  isPartial = false;

  constructor(private readonly limit: number) {}

  get items(): T[] {
    return [...this.#items.values()];
  }

  add(key: string, item: T): void {
    if (this.#items.has(key)) return;
    if (this.#items.size < this.limit) this.#items.set(key, item);
    else this.isPartial = true;
  }
}

/** What the crawl found that is worth probing. It holds URLs only, so that bodies can be freed. */
export class Surface {
  readonly endpoints: Sample<URL>;
  readonly parameters: Sample<Parameter>;
  readonly folders: Sample<URL>;
  /** Where the site's scripts would have their source maps. */
  readonly sourceMaps: Sample<URL>;

  constructor(
    private readonly scope: Scope,
    limit: number,
  ) {
    this.endpoints = new Sample(limit);
    this.parameters = new Sample(limit);
    this.folders = new Sample(limit);
    this.sourceMaps = new Sample(limit);
    this.addFoldersOf(scope.root);
  }

  get isPartial(): boolean {
    return [this.endpoints, this.parameters, this.folders, this.sourceMaps].some((of) => of.isPartial);
  }

  addPage(page: Page): void {
    const { url } = page;
    if (page.status >= 400) return;
    if (isScript(page)) {
      this.#addSourceMapsOf(page);
      return;
    }

    if (isSuccess(page) && !isSignInWall(page)) this.endpoints.add(routeOf(url), url);
    for (const name of url.searchParams.keys()) {
      if (name.trim()) this.parameters.add(`${routeOf(url)} ${name}`, { url, name });
    }
  }

  /** Takes any link, since the folder of an image that is never fetched may still be listed. */
  addFoldersOf(url: URL): void {
    if (this.folders.isPartial || !isInScope(url, this.scope.start)) return;
    const { root } = this.scope;
    const names = url.pathname.slice(root.pathname.length).split('/').slice(0, -1);
    for (let depth = 0; depth <= Math.min(names.length, MAX_FOLDER_DEPTH); depth++) {
      const folder = new URL(root.href + [...names.slice(0, depth), ''].join('/'));
      if (this.scope.allows(folder)) this.folders.add(routeOf(folder), folder);
    }
  }

  #addSourceMapsOf({ url, headers, text }: Page): void {
    const declared = headers.get('sourcemap') ?? SOURCE_MAP_COMMENT.exec(text.slice(-1000))?.[1];
    // Removing the comment does not remove the file, so the usual name is tried as well.
    for (const map of [resolveUrl(declared, url), new URL(`${url.origin}${url.pathname}.map`)]) {
      if (map && this.scope.allows(map)) this.sourceMaps.add(map.pathname, map);
    }
  }
}
