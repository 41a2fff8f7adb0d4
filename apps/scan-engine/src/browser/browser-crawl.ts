import { routeOf, someOf } from '@sortie/domain';
import { isRead } from '@sortie/engine-kit';
import type { AppRequest, RouteSource } from '../crawl/app-request.js';
import { formRequestsOf } from '../crawl/form-requests.js';
import { isMention, type Link, referencesOf } from '../crawl/links.js';
import { recordRequests } from '../crawl/record-requests.js';
import { type Page, toPage } from '../http/page.js';
import type { ScanContext } from '../scan-context.js';
import { actionOf } from '../state-changing.js';
import { resolveUrl, withoutQuery } from '../urls.js';
import { contentOf, isChannel, variantOf, withoutCacheBusters } from './app-requests.js';
import { isCode, isDecoration } from './code-cache.js';
import { type Experience, Exploration } from './exploration.js';
import type { OpenPage } from './open-page.js';
import { isClientRoute, shapeOfView, withoutFragment } from './view-urls.js';
import { hasScripts, Views } from './views.js';

/** So that one large page leaves some for the others. */
const MAX_SHARE_OF_PRESSES = 0.5;

/** Bounds the memory that a site can take. */
const MAX_DATA_REPLIES = 5000;

const HELD = 'A click would have sent it, and it may act.';
const NEEDS_HEADERS = "It answers otherwise without the app's own headers, so only that answer was tested.";
const WRITE = 'It could change data, so it was recorded and not sent.';

/** One try at a view. Nothing of it counts until the session is known to have held. */
interface Attempt {
  exploration: Exploration;
  /** Where it came to rest, and what it showed there. */
  first?: { url: URL; page: Page };
  links: Map<string, Link>;
  forms: AppRequest[];
}

/** Opens the pages that need a browser, and hands on what they show and request. */
export class BrowserCrawl {
  readonly #views = new Views();
  /** The routes that scripts fetch. Markup from there is part of another page. */
  readonly #dataRoutes = new Set<string>();
  /** The URLs that served the app's scripts, and whether with JSON. */
  readonly #dataReplies = new Map<string, boolean>();
  #experience: Experience = { presses: 0, idlePages: new Map(), shapes: new Set() };
  #opened = 0;
  #isPartial = false;

  constructor(
    private readonly context: ScanContext,
    private readonly endsAt: number,
  ) {
    const { job, scope } = context;
    // The scope's seeds have lost their fragments.
    for (const seed of job.rules.seedUrls ?? []) {
      const url = URL.parse(seed, scope.start.href);
      if (url && isClientRoute(url)) this.#addRoute(url, 'seed');
    }
  }

  get hasWaiting(): boolean {
    return this.#opened < this.context.limits.views && this.#views.waiting.length > 0;
  }

  /** How much of its budget it has used, from 0 to 1. */
  get share(): number {
    return this.#opened / this.context.limits.views;
  }

  /** Takes each crawled page. */
  add(link: Link, page: Page): void {
    if (!hasScripts(page) || !this.context.scope.allows(page.url)) return;
    if (page.html.tags[0]?.name !== 'html' && this.#dataRoutes.has(routeOf(page.url))) return;
    this.context.surface.views.addSpare(shapeOfView(page.url), page.url);
    this.#views.addPage(link, page.html);
  }

  /** Explores the next view, and gives the URLs that the crawl should fetch. */
  async next(): Promise<(Link & { document: URL })[]> {
    const { browser, client, progress, reach, routes, surface } = this.context;
    const view = this.#views.take();
    if (!view || !(await browser.isAvailable())) return [];
    const { url } = view;
    this.#opened++;
    surface.views.add(shapeOfView(url), url);
    await progress.did('browser', `Opening ${withoutQuery(url)}${url.hash.replace(/[?&=].*/, '')}`);

    const { attempt, doubt } = (await client.inSession(url, () => this.#try(url))) ?? {};
    if (doubt || !attempt?.first) this.context.scripts.addFailure(url);
    if (!attempt?.first) {
      routes.skipped({ method: 'GET', ...view }, doubt ?? 'No session lasted through the visit.');
      return [];
    }

    const { exploration, first, links } = attempt;
    this.#experience = exploration.experience;
    this.#isPartial ||= exploration.isPartial;
    this.#views.markAsTaken(first.url);
    if (url.hash) routes.reached({ method: 'GET', ...view });
    await reach.add(first.page);
    recordRequests(this.context, attempt.forms);
    const routed = [...exploration.routes.values()].flatMap((route) => this.#addRoute(route) ?? []);
    // Replies come in any order.
    const exchanges = exploration.exchanges.toSorted((a, b) =>
      a.request.url.href.localeCompare(b.request.url.href),
    );
    const requested = exchanges.flatMap((exchange) => this.#record(exchange, url) ?? []);
    // A script or an image that was held is still named in the document.
    for (const { request, isHeld } of exchanges)
      if (isHeld && (isCode(request) || isDecoration(request))) links.delete(request.url.href);
    const found = [
      ...[...requested, ...routed].map((each): Link => ({ url: each, source: 'browser' })),
      ...links.values(),
    ];
    return found.map((link) => ({ ...link, document: first.page.html?.base ?? url }));
  }

  /** Lists the views that still wait as skipped. */
  async finish(reason?: string): Promise<void> {
    const { browser, limits, progress, routes } = this.context;
    await this.#compareReplies();
    const { waiting } = this.#views;
    if (waiting.length > 0 && !(await browser.isAvailable())) return;
    for (const view of waiting)
      routes.skipped(
        { method: 'GET', ...view },
        reason ?? "The preset's budget for the browser was used up.",
      );
    if (reason || (waiting.length === 0 && !this.#isPartial)) return;
    await progress.warn(
      'browser_budget_reached',
      `The browser stopped at its budget of ${limits.views} pages and ${limits.presses} clicks. A higher preset reaches more.`,
    );
  }

  /** No finding rests on the app's own headers, since a retest would lack them and take that for a fix. */
  async #compareReplies(): Promise<void> {
    const { observer, progress, routes } = this.context;
    const unlike = [...this.#dataReplies].flatMap(([href, isJson]) => {
      const seen = observer.visitOf(new URL(href));
      return seen && (seen.shape.status >= 300 || (isJson && seen.shape.kind === 'html')) ? seen.url : [];
    });
    if (unlike.length === 0) return;
    for (const url of unlike)
      routes.skipped({ method: 'GET', url, source: 'browser' }, NEEDS_HEADERS, 'headers');
    await progress.warn(
      'app_headers_needed',
      `The app's scripts get other replies from ${someOf([...new Set(unlike.map(routeOf))])} than a plain request does, and those were not tested. If a header makes the difference, add it to the login's headers.`,
    );
  }

  /** What it found is kept even if the page is then lost. */
  async #try(url: URL): Promise<{ attempt?: Attempt; doubt?: string }> {
    let attempt: Attempt | undefined;
    const { doubt } = await this.context.browser.open(url, (open) => {
      attempt = this.#begin(open);
      return attempt.exploration.run(url);
    });
    return { attempt, doubt };
  }

  #begin(open: OpenPage): Attempt {
    const { client, limits, scope } = this.context;
    const maxPresses = Math.min(
      limits.presses,
      this.#experience.presses + limits.presses * MAX_SHARE_OF_PRESSES,
    );
    const attempt: Attempt = {
      links: new Map(),
      forms: [],
      exploration: new Exploration(open, structuredClone(this.#experience), {
        allows: (url) => scope.allows(withoutFragment(url)) && !actionOf(url.hash),
        mayPress: (presses) =>
          presses < maxPresses && performance.now() < this.endsAt && !client.isSessionEnding(),
        onScreen: (url, html) => {
          const page = this.#read(url, html);
          attempt.first ??= { url, page };
          attempt.forms.push(...formRequestsOf(page));
          for (const link of referencesOf(page, page.url)) {
            const { href } = link.url;
            if (!link.mayAct && !isMention(link)) attempt.links.set(href, { ...link, source: 'browser' });
            else if (!attempt.links.has(href)) attempt.links.set(href, link);
          }
        },
      }),
    };
    return attempt;
  }

  /** As if the server had sent what the page shows. No rule judges it, since no reply could be shown as proof. */
  #read(url: URL, html: string): Page {
    const { labels, secrets } = this.context;
    const headers = new Headers({ 'content-type': 'text/html' });
    const reply = { status: 200, headers, body: Buffer.from(html), isWhole: true };
    const page = toPage(this.#masked(url) ?? this.context.scope.start, secrets.maskReply(reply));
    labels.read(page);
    return page;
  }

  /** Gives the URL that the server has for it. */
  #addRoute(route: URL, source: RouteSource = 'browser'): URL | undefined {
    const { scope, secrets, routes, surface } = this.context;
    const served = this.#masked(route);
    if (!served || !scope.allows(served)) return served;
    const view: Link = { url: new URL(served.href + secrets.maskRead(route.hash)), source };
    if (actionOf(route.hash)) {
      routes.skipped({ method: 'GET', ...view }, 'It may change data, or sign the user out.');
    } else {
      surface.views.addSpare(shapeOfView(view.url), view.url);
      this.#views.add(view);
    }
    return served;
  }

  /** Gives the URL of a plain read, which the crawl then requests like any page. */
  #record(exchange: Exploration['exchanges'][number], page: URL): URL | undefined {
    const { client, history, routes, scope, skipped, surface } = this.context;
    const { request, isHeld, status, isJson = false, refusal, labels } = exchange;
    const url = !request.isExternal && this.#masked(withoutCacheBusters(request.url));
    // The browser asks for that by itself.
    if (!url || url.pathname === '/favicon.ico') return undefined;
    const route = { method: request.method, url, source: 'browser' } as const;
    if (!scope.allows(url)) {
      skipped.addRefused(route);
      return undefined;
    }

    const isWrite = request.kind === 'message' || !isRead({ ...request, body: request.body.toString() });
    if (isWrite || isHeld) routes.skipped(route, isWrite ? WRITE : HELD);
    const isPlain = request.method === 'GET' && !isWrite && !isChannel(request);
    if (isPlain && request.kind === 'other') {
      this.#dataRoutes.add(routeOf(url));
      if (status === 200 && this.#dataReplies.size < MAX_DATA_REPLIES)
        this.#dataReplies.set(url.href, isJson);
    }
    if (isPlain) return isHeld ? undefined : url;

    if (status !== undefined && !refusal) routes.reached(route, status);
    if (isChannel(request)) return undefined;
    const content = contentOf(request, Object.keys(client.credentials?.headers ?? {}));
    const recorded: AppRequest = { ...route, ...content, page, labels };
    surface.addRequest(recorded, variantOf(recorded));
    if (!isHeld) history.addRequest(recorded);
    return undefined;
  }

  #masked(url: URL): URL | undefined {
    return resolveUrl(this.context.secrets.maskRead(url.href), url);
  }
}
