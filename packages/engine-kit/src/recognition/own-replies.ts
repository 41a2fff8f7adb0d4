import { asksForLogin, isNotFound, isPage, type Observation } from './observation.js';
import { notFoundOf, type Profile } from './profile.js';
import { type Comparison, isServed } from './recognise.js';
import { hasSameHeadings, isSame, type Located, resembles, saysTheSame, sharesLayout } from './shape.js';
import { overlapOf } from './sketch.js';
import { controlIn, follow, isCatchAll, sectionOf, type Site } from './site.js';

/** An app that turns an input down has dealt with it. */
const REJECTIONS = new Set([400, 405, 422]);

/**
 * Tells the replies of an app that has been recognised from those of something in front of it. Each method asks
 * for evidence that a reply is the app's, and none for signs that it is not.
 */
export class OwnReplies {
  readonly #notFound: Located[];
  readonly #payloadControls = new Map<string, URL>();

  constructor(
    private readonly site: Site,
    private readonly app: Comparison,
    profile?: Profile,
  ) {
    this.#notFound = profile ? notFoundOf(profile, site) : [];
  }

  /** Whether the profile has this path as a page that was served. */
  wasServed(url: URL): boolean {
    return this.#routeAt(url) !== undefined;
  }

  /** For the reply at which a visit to one of the app's URLs ends: a page, or word that there is none. */
  async ownsPage(url: URL, reply: Observation): Promise<boolean> {
    if (await this.saysGone(reply)) return true;
    if (!isPage(reply)) return false;
    const route = this.#routeAt(url);
    if (route?.state === 'alike' && route.now && resembles(route.now.shape, reply.shape)) return true;
    if (await isCatchAll(this.site, reply)) return false;
    if (this.#isLikeItsPages(reply)) return true;

    // A profile has few of an app's pages, and no shape in common is expected of the others.
    const doubted = this.app.routes.flatMap(({ now }) => (now && !this.app.pages.includes(now) ? now : []));
    return !route && !doubted.some((other) => saysTheSame(other, reply));
  }

  /** For the reply to a request for a file or folder that should not be served. */
  async ownsAbsence(reply: Observation): Promise<boolean> {
    if (await this.saysGone(reply)) return true;
    if (reply.obstacle || this.#isDown(reply.url) || !(await this.#ownsControl())) return false;

    const { url, shape, redirectsTo, isBare } = reply;
    if (redirectsTo) return this.#leadsToOwnPage(redirectsTo);
    // The usual fix is a rule in the web server, which then answers for the app.
    if (shape.status >= 400) return isBare || this.#isInLayout(reply) || this.#isLikeItsErrors(reply);
    const isIndex = url.pathname.endsWith('/') && (shape.words.length === 0 || this.#isInLayout(reply));
    return isPage(reply) && (isIndex || this.#pagesToJudge(reply).some((page) => isSame(page.shape, shape)));
  }

  /**
   * For the reply to an inert value in a parameter.
   *
   * @param isEchoed The page repeats the value by itself, which it can only do by reading the parameter.
   */
  async ownsAnswer(reply: Observation, isEchoed = false): Promise<boolean> {
    if (await this.saysGone(reply)) return true;
    if (reply.obstacle) return false;
    if (reply.redirectsTo) return this.#leadsToOwnPage(reply.redirectsTo);
    if (REJECTIONS.has(reply.shape.status)) return !this.#isDown(reply.url);

    const isForAnyPath = await isCatchAll(this.site, reply);
    if (isEchoed && !isForAnyPath) return true;
    const route = this.#routeAt(reply.url);
    if (isNotFound(reply)) return route !== undefined && isServed(route);
    return (
      (await this.ownsPage(reply.url, reply)) && (route?.state === 'alike' || this.#isLikeItsPages(reply))
    );
  }

  /**
   * For the reply to a payload, which a firewall may stop while it lets ordinary requests through.
   *
   * @param baseline The app's own reply to a harmless value at the same URL, if there is one.
   */
  async ownsProbeAnswer(reply: Observation, baseline?: Observation, isEchoed = false): Promise<boolean> {
    if (baseline && isVariantOf(baseline, reply)) return true;
    const isOwn = (baseline && hasFewerFields(reply, baseline)) || (await this.ownsAnswer(reply, isEchoed));
    return isOwn && this.#letsThrough(reply.url);
  }

  /** For a 500. A proxy whose app is down gives a 502, 503 or 504, or gives its error for ordinary values too. */
  async ownsError({ url, shape, obstacle }: Observation): Promise<boolean> {
    if (shape.status !== 500 || obstacle || this.#isDown(url)) return false;
    return this.#routeAt(url)?.state !== 'missing' && (url.search === '' || this.#letsThrough(url));
  }

  /** Whether this reply turns a stranger away, and any login that it leads to is there. */
  async nowAsksForLogin(first: Observation): Promise<boolean> {
    const { url, redirectsTo } = first;
    if (this.#routeAt(url)?.state === 'alike') return false;
    const end = redirectsTo && this.site.allows(redirectsTo) ? await follow(this.site, redirectsTo) : first;
    if (!end) return false;
    return asksForLogin(end) || (asksForLogin(first) && isPage(end));
  }

  /** Whether a payload gets past whatever is in front: at a path that cannot exist, it changes nothing. */
  async #letsThrough(probe: URL): Promise<boolean> {
    const control = controlIn(this.site.root);
    // Probes that differ only in their markers need one control.
    const key = probe.search.replace(/\d+/g, '');
    const withPayload = this.#payloadControls.get(key) ?? new URL(probe.search, control);
    this.#payloadControls.set(key, withPayload);

    const [plain, probed] = [await this.site.look(control), await this.site.look(withPayload)];
    return plain !== undefined && probed !== undefined && saysTheSame(plain, probed);
  }

  /** Whether this is how the app says that it has no such page. */
  async saysGone(reply: Observation): Promise<boolean> {
    if (reply.obstacle || !mayMeanGone(reply)) return false;
    const section = sectionOf(this.site, reply.url);
    const ofSection = section.href === this.site.root.href ? undefined : this.#notFoundIn(section);
    const recorded = ofSection ?? this.#notFoundIn(this.site.root);
    if (recorded && saysTheSame(recorded, reply)) return true;
    if (isNotFound(reply) && this.#isInLayout(reply)) return true;
    if (reply.shape.status === 410 && reply.isBare) return true;

    const control = await this.site.look(controlIn(this.site.root));
    if (!ofSection && control && saysTheSame(control, reply)) return this.#ownsControl();

    // A part of the app may have a not-found reply of its own, and so may a proxy for a part that is down.
    if (!isNotFound(reply) || !this.#isUp(section)) return false;
    const neighbour = await this.site.look(controlIn(new URL('.', reply.url)));
    return neighbour !== undefined && saysTheSame(neighbour, reply);
  }

  /** Whether what a path that cannot exist gets now is the app's. A lone page could be a copy that a proxy serves. */
  async #ownsControl(): Promise<boolean> {
    const url = controlIn(this.site.root);
    const [control, end] = [await this.site.look(url), await follow(this.site, url)];
    if (!control || !end || !mayMeanGone(control) || control.obstacle === 'notice') return false;
    const recorded = this.#notFoundIn(this.site.root);
    if (!recorded || saysTheSame(recorded, control)) return true;

    const isOwnPage = this.app.pages.some((page) => isSame(page.shape, end.shape));
    if (recorded.shape.status === control.shape.status) {
      const isWhole = this.app.routes.every(({ state }) => state !== 'missing');
      const isReworded = isWhole && resembles(recorded.shape, control.shape);
      if (isOwnPage || isReworded || this.#isInLayout(control)) return true;
    }
    return this.app.pages.length > 1 && (isOwnPage || isNotFound(control));
  }

  async #leadsToOwnPage(destination: URL): Promise<boolean> {
    if (destination.origin !== this.site.root.origin) return true;
    const end = await follow(this.site, new URL(destination.origin + destination.pathname));
    if (!end || end.obstacle === 'notice') return false;
    return end.obstacle === 'login' || (isPage(end) && this.#isLikeItsPages(end)) || this.saysGone(end);
  }

  #isLikeItsPages(reply: Observation): boolean {
    return (
      this.#pagesToJudge(reply).some((page) => resembles(page.shape, reply.shape)) || this.#isInLayout(reply)
    );
  }

  #isInLayout(reply: Observation): boolean {
    return this.#pagesToJudge(reply).some((page) => sharesLayout(reply.shape, page.shape));
  }

  /** A weak route that is unlike what it was may be a notice that all of them get, so it speaks only for itself. */
  #pagesToJudge({ url }: Observation): Observation[] {
    const inQuestion = this.app.routes
      .filter((route) => route.isWeak && route.state === 'changed' && route.url.pathname !== url.pathname)
      .map(({ now }) => now);
    return this.app.pages.filter((page) => !inQuestion.includes(page));
  }

  #isLikeItsErrors(reply: Observation): boolean {
    return this.#notFound.some(({ shape }) => resembles(shape, reply.shape));
  }

  #isUp(section: URL): boolean {
    const isBelow = section.href !== this.site.root.href;
    return isBelow && this.app.pages.some(({ url }) => url.href.startsWith(section.href));
  }

  /** Whether a section had pages, and has none now. */
  #isDown(url: URL): boolean {
    const section = sectionOf(this.site, url);
    const routes = this.app.routes.filter((route) => route.url.href.startsWith(section.href));
    return routes.some(({ state }) => state === 'missing') && !routes.some(isServed);
  }

  #routeAt({ pathname }: URL) {
    return this.app.routes.find(({ url }) => url.pathname === pathname);
  }

  #notFoundIn(folder: URL): Located | undefined {
    return this.#notFound.find(({ url }) => url.href === controlIn(folder).href);
  }
}

/** Apps also say it with a 200, or with a redirect. */
const mayMeanGone = (reply: Observation): boolean =>
  isNotFound(reply) || (reply.shape.status < 400 && reply.shape.status !== 202);

/** Whether two replies are one page, with at most other results for another value. */
const isVariantOf = (baseline: Observation, reply: Observation): boolean =>
  saysTheSame(baseline, reply) ||
  (baseline.shape.status === reply.shape.status &&
    baseline.shape.headings.length > 0 &&
    hasSameHeadings(baseline, reply) &&
    resembles(baseline.shape, reply.shape));

/** As when a search finds nothing. */
const hasFewerFields = ({ shape: reply }: Observation, { shape: baseline }: Observation): boolean =>
  reply.status === baseline.status &&
  [reply, baseline].every(({ kind }) => kind === 'json') &&
  overlapOf(reply.structure, baseline.structure).shared === reply.structure.length;
