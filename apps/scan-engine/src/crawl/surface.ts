import { isInScope, routeOf } from '@sortie/domain';
import { isScript, isSuccess, type Page } from '../http/page.js';
import { isDenied, isRefusal, isSignInWall } from '../replies/answers.js';
import type { Scope } from '../scope.js';
import { resolveUrl, usualSourceMapOf } from '../urls.js';
import type { AppRequest } from './app-request.js';
import { Sample } from './sample.js';
import { UrlReaders } from './url-readers.js';

export interface Parameter {
  /** A crawled URL that carries the parameter. */
  url: URL;
  name: string;
  /** That URL got an error, so a probe that gets one too may never have reached the parameter's code. */
  hasFailed: boolean;
}

export interface Endpoint {
  url: URL;
  /** It answered 401 or 403. */
  isGuarded: boolean;
}

const MAX_FOLDER_DEPTH = 6;
/** Few apps read more of a button than that it was pressed. */
const BUTTON_NAME = /^(submit|commit|button|btn\w*)$/i;
const SOURCE_MAP_COMMENT = /\/\/# sourceMappingURL=(\S{1,500})\s*$/;

/** What the crawl found that is worth probing. It holds URLs only, so that bodies can be freed. */
export class Surface {
  readonly endpoints: Sample<Endpoint>;
  readonly parameters: Sample<Parameter>;
  readonly folders: Sample<URL>;
  /** Where the site's scripts would have their source maps. */
  readonly sourceMaps: Sample<URL>;
  /** What the app would send other than by a plain GET: forms, API operations and its scripts' requests. */
  readonly requests: Sample<AppRequest>;
  /** The pages that have scripts, and the routes within those. The ones that differ from the others come first. */
  readonly views: Sample<URL>;
  readonly urlReaders = new UrlReaders();

  constructor(
    private readonly scope: Scope,
    limit: number,
    requestLimit = limit,
  ) {
    this.endpoints = new Sample(limit);
    this.parameters = new Sample(limit);
    this.folders = new Sample(limit);
    this.sourceMaps = new Sample(limit);
    this.requests = new Sample(requestLimit);
    this.views = new Sample(limit);
    this.addFoldersOf(scope.root);
  }

  get isPartial(): boolean {
    return [this.endpoints, this.parameters, this.folders, this.sourceMaps].some((of) => of.isPartial);
  }

  addPage(page: Page): void {
    const { url, status } = page;
    // Its own reply may have shown that it acts.
    if (!this.scope.allows(url)) return;
    this.urlReaders.addPage(page);
    const route = routeOf(url);
    if (isDenied(page)) this.endpoints.addSpare(route, { url, isGuarded: true });
    // The sample value may be all that was wrong, and error pages have weaknesses of their own.
    else if (isRefusal(page) || status >= 500) this.#addParametersOf(url, true);
    else if (status >= 400) return;
    else if (isScript(page)) this.#addSourceMapsOf(page);
    else {
      if (isSuccess(page) && !isSignInWall(page)) this.endpoints.add(route, { url, isGuarded: false });
      this.#addParametersOf(url, false);
    }
  }

  /** `variant` tells apart the requests to one route, such as two forms. */
  addRequest(request: AppRequest, variant = ''): void {
    if (!this.scope.allows(request.url)) return;
    this.requests.add(`${request.method} ${routeOf(request.url)} ${variant}`, request);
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

  #addParametersOf(url: URL, hasFailed: boolean): void {
    for (const name of url.searchParams.keys()) {
      if (!name.trim()) continue;
      const key = `${routeOf(url)} ${name}`;
      if (hasFailed || BUTTON_NAME.test(name)) this.parameters.addSpare(key, { url, name, hasFailed });
      else this.parameters.add(key, { url, name, hasFailed });
    }
  }

  #addSourceMapsOf({ url, headers, text }: Page): void {
    const declared = headers.get('sourcemap') ?? SOURCE_MAP_COMMENT.exec(text.slice(-1000))?.[1];
    // Removing the comment does not remove the file, so the usual name is tried as well.
    for (const map of [resolveUrl(declared, url), usualSourceMapOf(url)]) {
      if (map && this.scope.allows(map)) this.sourceMaps.add(map.pathname, map);
    }
  }
}
