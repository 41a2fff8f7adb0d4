import type { Observation } from '@sortie/engine-kit';
import { routeOf } from '@sortie/domain';
import type { CheckContext } from '../checks/check.js';
import type { AppRequest } from '../crawl/app-request.js';
import type { Page } from '../http/page.js';
import { type Input, isTyped } from './inputs.js';
import { Visitor } from './visitor.js';

/** How many of the crawled pages are searched for a value that was stored. */
const MAX_SEARCHED = 12;
/** A known finding does not say where its value showed, so its search goes further. */
const MAX_SEARCHED_IN_REVISIT = 100;
/** The fields of one form mostly show together. */
const MAX_SEARCHES = 2;

/** Finds the pages that show what one request stores. */
export class ShowingPages {
  #searches = 0;
  #known: URL[] = [];
  /** A page that might show the value, and could not be read. */
  unread: URL | undefined;

  constructor(
    private readonly context: CheckContext,
    private readonly request: AppRequest,
  ) {}

  /** The pages that show a marker, given the reply to the request that stored it. */
  async find(marker: string, input: Input, reply: Page): Promise<Page[]> {
    const mayShow = isTyped(this.request, input) || this.context.isRevisit === true;
    const isSearch = mayShow && this.#known.length === 0 && this.#searches++ < MAX_SEARCHES;
    const pages = await this.read(
      reply,
      isSearch ? this.#nearest() : [this.request.page ?? [], this.#known].flat(),
    );
    const showing = pages.filter(({ text }) => text.toLowerCase().includes(marker));
    if (isSearch) this.#known = showing.map((each) => each.url);
    return showing;
  }

  /** These pages and the one that the write led to, as a new visit finds them. A message that shows once is gone. */
  async read(reply: Page, urls: readonly URL[]): Promise<Page[]> {
    const { context, request } = this;
    const landing = reply.url.href === request.url.href ? [] : [reply.url];
    const pages: Page[] = [];
    for (const href of new Set([...landing, ...urls].map((url) => url.href))) {
      const page = await new Visitor(context.client).open(new URL(href));
      if (!page?.isWhole || page.status >= 500 || page.status === 429) this.unread ??= new URL(href);
      if (page?.html) pages.push(page);
    }
    return pages;
  }

  /** The form's page, the start page, and then one page of each route, nearest first. */
  #nearest(): URL[] {
    const { context, request } = this;
    const { observer, scope, isRevisit } = context;
    const own = request.page ?? request.url;
    const distanceOf = ({ url }: Observation) => {
      const [here, there] = [own.pathname.split('/'), url.pathname.split('/')];
      const parting = here.findIndex((segment, index) => segment !== there[index]);
      return parting === -1 ? 0 : here.length - parting;
    };
    const crawled = observer.visited
      .filter(({ shape: { kind, status } }) => (kind === 'html' && status < 300) || status >= 500)
      .sort((one, other) => distanceOf(one) - distanceOf(other));

    const byRoute = new Map<string, URL>();
    for (const url of [request.page ?? [], scope.start, crawled.map((seen) => seen.url)].flat()) {
      if (scope.allows(url) && !byRoute.has(routeOf(url))) byRoute.set(routeOf(url), url);
    }
    return [...byRoute.values()].slice(0, isRevisit ? MAX_SEARCHED_IN_REVISIT : MAX_SEARCHED);
  }
}
