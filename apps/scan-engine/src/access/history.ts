import { isRead } from '@sortie/engine-kit';
import type { KnownActions } from '../actions/known-actions.js';
import type { AppRequest, RouteSource } from '../crawl/app-request.js';
import { isMedia } from '../crawl/frontier.js';
import { linksOf } from '../crawl/links.js';
import { isScript, type Page } from '../http/page.js';
import { isServed } from '../replies/answers.js';
import { type Field, fieldsOf, jsonOf } from './fields.js';
import { linksInJson } from './json-links.js';
import { recordsIn } from './listed-records.js';
import { callerIn } from './names.js';
import { type Resource, resourceOf } from './resource.js';
import { GROUP_FIELD, IDENTITY_ROUTE } from './vocabulary.js';

/** A read that the app has put before an identity. */
export interface Offer {
  request: AppRequest;
  resource: Resource;
  /** False for a record that a list has only named. */
  isLinked: boolean;
  /** Whom a list attributes it to. */
  holders: string[];
  /** The first few pages that offered it. */
  pages: URL[];
  /** Set where the list right above it offered it, as `/notes` does `/notes/3`. */
  collection: URL | undefined;
}

// These bound the memory that a site can take.
const MAX_OFFERS = 20_000;
const MAX_VALUES = 100_000;
const MAX_PAGES_OF_OFFER = 3;
/** A value on this many pages, and on this share of all, is part of what the app draws round each. */
const LAYOUT = { pages: 3, share: 1 / 3 };

const OFFERING_SOURCES = new Set<RouteSource>(['link', 'redirect', 'form', 'header', 'script']);
const STATIC_FILE = /\.(m?js|map|webmanifest)$|\/(static|assets|_next|locales?|i18n)\//i;
/** Any other header of the app's may hold a token or name a tenant, and so is not for another identity to send. */
const NEUTRAL_HEADERS = new Set(['accept', 'x-requested-with']);

export const requestKeyOf = ({ method, url, body }: AppRequest): string =>
  `${method} ${url.href} ${body?.text ?? ''}`;

/** What the app has shown to one identity: the reads that it offered, and the values in their replies. */
export class BrowsingHistory {
  readonly offers = new Map<string, Offer>();
  /** What the app calls the identity. */
  readonly names = new Set<string>();
  /** The teams, organisations and the like that it was shown. */
  readonly groups = new Set<string>();
  /** The ids in the replies to its GraphQL queries, which have no URL to be offered by. */
  readonly queriedIds = new Set<string>();
  /** The administrators' pages that it was offered and served, by their keys. */
  readonly adminPages = new Set<string>();
  /** Its label, its name or its role says so. */
  isCalledAdministrator = false;
  hasPages = false;
  /** It may have been shown more than this holds. */
  isPartial = false;
  readonly #pagesOfValue = new Map<string, number>();
  #pages = 0;

  constructor(
    private readonly origin: string,
    private readonly actions: Pick<KnownActions, 'operations'>,
  ) {}

  hasSeen(value: string): boolean {
    return this.#pagesOfValue.has(value);
  }

  isLayout({ value }: Field): boolean {
    return (this.#pagesOfValue.get(value) ?? 0) >= Math.max(LAYOUT.pages, this.#pages * LAYOUT.share);
  }

  /** For a request that the app's own script made, or a URL in its sitemap. */
  addRequest(request: AppRequest): void {
    if (!isRead({ ...request, body: request.body?.text }) || !/^(GET|POST)$/.test(request.method)) return;
    const headers = Object.entries(request.headers ?? {}).filter(([name]) => NEUTRAL_HEADERS.has(name));
    this.#keep(offerOf({ ...request, headers: Object.fromEntries(headers) }));
  }

  addPage(page: Page, request: AppRequest): void {
    this.hasPages = true;
    const resource = resourceOf(request);
    const isOffered = ['start', 'seed'].includes(request.source) || this.offers.has(requestKeyOf(request));
    // The crawl also fills in sample ids and tries what a bundle names. What that gets may be the very weakness.
    if (!isOffered && (resource.ids.length > 0 || resource.isAdministrative)) return;

    for (const offer of this.offersOn(page, request)) this.#keep(offer);
    this.#addValues(fieldsOf(page), request);
    if (!isServed(page)) return;
    if (IDENTITY_ROUTE.test(resource.words.trim())) this.addCaller(page);
    if (resource.isAdministrative) this.adminPages.add(requestKeyOf(request));
  }

  /** For a page that is about whoever asks for it. */
  addCaller(page: Page): void {
    const { names, isAdministrator } = callerIn(fieldsOf(page), !page.html);
    for (const name of names) this.names.add(name);
    this.isCalledAdministrator ||= isAdministrator;
  }

  /** A bundle is the same for everybody, so it offers nothing to anyone. */
  offersOn(page: Page, { body }: Pick<AppRequest, 'body'> = {}): Offer[] {
    if (isScript(page)) return [];
    const json = isServed(page) ? jsonOf(page) : undefined;
    const get = (url: URL, source: RouteSource) => ({ method: 'GET', url, source, page: page.url });
    const links = linksOf(page, page.url).filter(({ source }) => OFFERING_SOURCES.has(source));
    const records = body ? [] : recordsIn(json, page.url, this.actions.operations);
    return [
      ...links.map(({ url, source }) => offerOf(get(url, source))),
      ...linksInJson(json, page.url).map((url) => offerOf(get(url, 'link'))),
      ...records.map(({ id, url, holders }) => ({
        ...offerOf(get(url, 'list'), id),
        isLinked: false,
        holders,
      })),
    ];
  }

  #keep(offer: Offer): void {
    const { url } = offer.request;
    if (url.origin !== this.origin || isMedia(url) || STATIC_FILE.test(url.pathname)) return;
    const key = requestKeyOf(offer.request);
    const kept = this.offers.get(key);
    if (kept) {
      kept.isLinked ||= offer.isLinked;
      kept.collection ??= offer.collection;
      if (kept.holders.length === 0) kept.holders = offer.holders;
      kept.pages = [...kept.pages, ...offer.pages].slice(0, MAX_PAGES_OF_OFFER);
    } else if (this.offers.size < MAX_OFFERS) this.offers.set(key, offer);
    else this.isPartial = true;
  }

  #addValues(fields: Field[], { body }: AppRequest): void {
    if (this.#pagesOfValue.size > MAX_VALUES) {
      this.isPartial = true;
      return;
    }
    if (fields.length > 0) this.#pages++;
    for (const value of new Set(fields.map((field) => field.value)))
      this.#pagesOfValue.set(value, (this.#pagesOfValue.get(value) ?? 0) + 1);
    for (const { place, label, value } of fields) {
      if (GROUP_FIELD.test(label)) this.groups.add(value);
      if (body && /\[\].*\.id$/.test(place)) this.queriedIds.add(value);
    }
  }
}

export const offerOf = (request: AppRequest, knownId?: string): Offer => ({
  request,
  resource: resourceOf(request, knownId),
  isLinked: true,
  holders: [],
  pages: request.page ? [request.page] : [],
  collection: request.page && isRightBelow(request.url, request.page) ? request.page : undefined,
});

/** A list with a query may be only a selection, and the start page lists anything. */
function isRightBelow(record: URL, list: URL): boolean {
  const folder = list.pathname.replace(/\/$/, '');
  return folder !== '' && list.search === '' && record.pathname.replace(/\/[^/]+\/?$/, '') === folder;
}
