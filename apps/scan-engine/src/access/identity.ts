import { isDeepStrictEqual } from 'node:util';
import type { Credentials } from '@sortie/contracts';
import { present } from '@sortie/domain';
import { LoginError } from '@sortie/engine-kit';
import { crawl } from '../crawl/crawl.js';
import type { AppRequest } from '../crawl/app-request.js';
import type { Page } from '../http/page.js';
import { CRAWL_SHARE } from '../limits.js';
import { isServed, isTurnedAway, leavesOrigin } from '../replies/answers.js';
import type { ScanContext } from '../scan-context.js';
import { labelOf } from './fields.js';
import { signInNamesOf } from './names.js';
import { type Snapshot, snapshotOf } from './snapshot.js';
import { requestKeyOf, type BrowsingHistory, type Offer } from './history.js';
import { withoutIds } from './resource.js';
import { ADMIN_WORD, GENERIC_NAME } from './vocabulary.js';

const MAX_REDIRECTS = 3;

/** Somebody who asks the app for things: a login, or the anonymous visitor. */
export class Identity {
  /** `''` for the anonymous visitor. */
  readonly label: string;
  readonly history: BrowsingHistory;
  /** Why it can no longer be used, as the end of a sentence. */
  whyLost: string | undefined;

  /** @param confirm Checks the session. Only the scan's own login has none, and its loss ends the pass. */
  constructor(
    readonly context: ScanContext,
    private readonly confirm?: () => Promise<unknown>,
  ) {
    this.label = context.login ?? '';
    this.history = context.history;
  }

  /** Sees what the app offers it, as far as no pass has done that already. */
  explore(): Promise<void> {
    return this.#unlessLost(async () => {
      await this.confirm?.();
      await this.#introduce();
      if (!this.history.hasPages) await this.#crawl();
      await this.#repeatQueries();
      if (this.context.isLoginProven?.() === false)
        this.whyLost = 'nothing showed that the app accepts it, so give it a check';
    });
  }

  /** Each reply is from a session that is known to have outlived it. */
  async read(offers: readonly Offer[]): Promise<Map<AppRequest, Snapshot>> {
    const snapshots = new Map<AppRequest, Snapshot>();
    await this.#each(
      offers.map(({ request }) => request),
      (request, pages) => snapshots.set(request, snapshotOf(pages)),
    );
    // The anonymous pass has already sent its list of routes.
    if (!this.label) return snapshots;
    for (const { request, resource } of offers) {
      const status = snapshots.get(request)?.status;
      if (status) this.context.routes.reached({ ...request, url: withoutIds(request.url, resource) }, status);
    }
    return snapshots;
  }

  /** Whether any of these pages offers it the request too, which its own crawl may not have got as far as. */
  async isOfferedOn(urls: readonly URL[], request: AppRequest): Promise<boolean> {
    let isOffered = false;
    const requests = urls.map((url) => ({ method: 'GET', url, source: 'link' as const }));
    await this.#each(requests, (_, [page]) => {
      isOffered ||= this.history
        .offersOn(page)
        .some((offer) => requestKeyOf(offer.request) === requestKeyOf(request));
    });
    return isOffered;
  }

  isSameUserAs(other: Identity): boolean {
    const [mine, theirs] = [this.#credentials, other.#credentials];
    if (!mine || !theirs) return false;
    const sentBy = ({ headers, query }: Credentials) => ({ ...headers, ...query });
    const typedBy = ({ signIn, browserSignIn }: Credentials) =>
      signIn?.fields ?? present(browserSignIn?.username, browserSignIn?.password);
    const isSame = (one: object, another: object) =>
      Object.keys(one).length > 0 && isDeepStrictEqual(one, another);
    // A name such as `admin` may be that of two users, in two tenants.
    const isWithin = (one: BrowsingHistory, another: BrowsingHistory) => {
      const names = [...one.names].filter((name) => !GENERIC_NAME.test(name));
      return names.length > 0 && names.every((name) => another.names.has(name));
    };
    return (
      isSame(sentBy(mine), sentBy(theirs)) ||
      isSame(typedBy(mine), typedBy(theirs)) ||
      isWithin(this.history, other.history) ||
      isWithin(other.history, this.history)
    );
  }

  get #credentials(): Credentials | undefined {
    return this.context.session?.credentials;
  }

  /** The check's page also shows which link signs out, before the crawl can meet it elsewhere. */
  async #introduce(): Promise<void> {
    const credentials = this.#credentials;
    if (!credentials) return;
    const names = signInNamesOf(credentials);
    for (const name of names) this.history.names.add(name);
    this.history.isCalledAdministrator ||= [this.label, ...names].some((name) =>
      ADMIN_WORD.test(labelOf(name.replace(/@.*/, ''))),
    );
    const page = credentials.check && (await this.context.client.get(new URL(credentials.check.url)));
    if (page && isServed(page)) this.history.addCaller(page);
  }

  async #crawl(): Promise<void> {
    const { progress, passMs, routes } = this.context;
    await progress.did('access control', `Crawling ${this.label ? `as "${this.label}"` : 'without a login'}`);
    const endsAt = performance.now() + passMs * CRAWL_SHARE;
    // The crawl itself fills the history, and no other check reads these pages.
    const pages = crawl(this.context);
    while (!(await pages.next()).done) await routes.flush();
    this.history.isPartial ||= performance.now() > endsAt;
  }

  /** The crawl has seen no reply to a GraphQL query. Those without an id say who it is, and list what it may see. */
  #repeatQueries(): Promise<void> {
    const queries = [...this.history.offers.values()]
      .filter(({ request, resource }) => request.body && resource.ids.length === 0)
      .slice(0, this.context.limits.probes)
      .map(({ request }) => request);
    return this.#each(queries, (request, [page]) => this.history.addPage(page, request));
  }

  #each(requests: readonly AppRequest[], take: (request: AppRequest, pages: [Page, ...Page[]]) => void) {
    const fetch = async (request: AppRequest) => ({ request, pages: await this.#follow(request) });
    return this.#unlessLost(async () => {
      for await (const { request, pages } of this.context.client.inBatches(requests, fetch))
        if (pages) take(request, pages);
    });
  }

  async #follow(request: AppRequest): Promise<[Page, ...Page[]] | undefined> {
    const { client } = this.context;
    let page = await client.send(request);
    if (!page) return undefined;
    const pages: [Page, ...Page[]] = [page];
    while (page.redirectsTo && !isTurnedAway(page) && !leavesOrigin(page)) {
      // Where it ends unseen, the content may be.
      page = pages.length <= MAX_REDIRECTS ? await client.get(page.redirectsTo) : undefined;
      if (!page) return undefined;
      pages.push(page);
    }
    return pages;
  }

  async #unlessLost(work: () => Promise<void>): Promise<void> {
    try {
      if (!this.whyLost) await work();
    } catch (error) {
      if (!(error instanceof LoginError) || !this.confirm) throw error;
      this.whyLost = error.message;
    }
  }
}
