import { AppPages } from './app-pages.js';
import { saysTheSame } from './difference.js';
import { NotFound } from './not-found.js';
import { asksForLogin, isNotFound, isPage, type Observation } from './observation.js';
import { notFoundOf, type Profile } from './profile.js';
import { type Comparison, isServed } from './recognise.js';
import { resembles } from './shape.js';
import { follow, isCatchAll, type Site } from './site.js';
import { overlapOf } from './sketch.js';

/** An app that turns an input down has dealt with it. */
const REJECTIONS = new Set([400, 405, 422]);

/**
 * Tells the replies of an app that has been recognised from those of something in front of it. There is a method for
 * each kind of request, and each asks for evidence that the reply is the app's.
 */
export class OwnReplies {
  readonly #pages: AppPages;
  readonly #notFound: NotFound;

  constructor(
    private readonly site: Site,
    app: Comparison,
    profile?: Profile,
  ) {
    this.#pages = new AppPages(site, app);
    this.#notFound = new NotFound(site, this.#pages, profile ? notFoundOf(profile, site) : []);
  }

  /** Whether the profile has this path as a page that was served. */
  wasServed(url: URL): boolean {
    return this.#pages.routeAt(url) !== undefined;
  }

  /** Whether this is how the app says that it has no such page. */
  saysGone(reply: Observation): Promise<boolean> {
    return this.#notFound.isSaidBy(reply);
  }

  /** For the reply at which a visit to one of the app's URLs ends: a page, or word that there is none. */
  async ownsPage(url: URL, reply: Observation): Promise<boolean> {
    if (await this.saysGone(reply)) return true;
    if (!isPage(reply)) return false;
    const route = this.#pages.routeAt(url);
    if (route?.state === 'alike' && route.now && resembles(route.now.shape, reply.shape)) return true;
    if (route && isServed(route) && this.#pages.include(reply)) return true;
    if (await isCatchAll(this.site, reply)) return false;
    if (this.#pages.areLike(reply)) return true;

    // A profile has few of an app's pages, and no shape in common is expected of the others.
    return !route && !this.#pages.doubted.some((other) => saysTheSame(other, reply));
  }

  /** For the reply to a request for a file or folder that should not be served. */
  async ownsAbsence(reply: Observation): Promise<boolean> {
    const { url, shape, redirectsTo, obstacle, isBare } = reply;
    if (await this.saysGone(reply)) return true;
    if (obstacle || !this.#isServing(url) || !(await this.#notFound.isOwnIn())) return false;

    if (redirectsTo) return this.#leadsToOwnPage(redirectsTo);
    // The usual fix is a rule in the web server, which then answers for the app.
    if (shape.status === 403 || isNotFound(reply)) return isBare || this.#isBuiltByApp(reply);
    const isIndex =
      url.pathname.endsWith('/') && (shape.words.length === 0 || this.#pages.haveLayoutOf(reply));
    return isPage(reply) && (isIndex || this.#pages.include(reply));
  }

  /**
   * For the reply to a harmless value in a parameter.
   *
   * @param isEchoed The page repeats the value by itself, which it can only do by reading the parameter.
   */
  async ownsAnswer(reply: Observation, isEchoed = false): Promise<boolean> {
    const { url, shape, redirectsTo, obstacle, isBare } = reply;
    if (await this.saysGone(reply)) return true;
    if (obstacle) return false;
    if (redirectsTo) return this.#leadsToOwnPage(redirectsTo);
    if (REJECTIONS.has(shape.status)) {
      return this.#isServing(url) && (isBare || shape.headings.length === 0 || this.#isBuiltByApp(reply));
    }

    if (isEchoed && !(await isCatchAll(this.site, reply))) return true;
    const route = this.#pages.routeAt(url);
    if (isNotFound(reply)) return route !== undefined && isServed(route);
    return (await this.ownsPage(url, reply)) && (route?.state === 'alike' || this.#pages.areLike(reply));
  }

  /**
   * For the reply to a payload, which a firewall may stop while it lets harmless values through.
   *
   * @param baseline The app's own reply to a harmless value at the same URL, if there is one.
   */
  async ownsProbeAnswer(reply: Observation, baseline?: Observation, isEchoed = false): Promise<boolean> {
    // A firewall's redirect may lead where the app's does.
    if (baseline && saysTheSame(baseline, reply))
      return !reply.redirectsTo || this.#notFound.ignoresQueryOf(reply.url);
    const isOwn =
      (baseline !== undefined && hasFewerFields(reply, baseline)) || (await this.ownsAnswer(reply, isEchoed));
    return isOwn && this.#notFound.ignoresQueryOf(reply.url);
  }

  /** For a 500. A proxy whose app is down gives a 502, 503 or 504, or gives its error for ordinary values too. */
  async ownsError({ url, shape, obstacle }: Observation): Promise<boolean> {
    if (shape.status !== 500 || obstacle || !this.#isServing(url)) return false;
    return this.#pages.routeAt(url)?.state !== 'missing' && this.#notFound.ignoresQueryOf(url);
  }

  /** Whether this reply turns an anonymous visitor away, and any login that it leads to is there. */
  async nowAsksForLogin(first: Observation): Promise<boolean> {
    const { url, redirectsTo } = first;
    if (this.#pages.routeAt(url)?.state === 'alike') return false;
    const end = redirectsTo && this.site.allows(redirectsTo) ? await follow(this.site, redirectsTo) : first;
    if (!end) return false;
    return asksForLogin(end) || (asksForLogin(first) && isPage(end));
  }

  async #leadsToOwnPage(destination: URL): Promise<boolean> {
    if (destination.origin !== this.site.root.origin) return true;
    const end = await follow(this.site, new URL(destination.origin + destination.pathname));
    if (!end || end.obstacle === 'notice') return false;
    return end.obstacle === 'login' || (isPage(end) && this.#pages.areLike(end)) || this.saysGone(end);
  }

  #isBuiltByApp(error: Observation): boolean {
    return this.#pages.haveLayoutOf(error) || this.#notFound.isBuiltLike(error);
  }

  /** An error page is hard to recognise, so it counts only if most of the app's pages are served. */
  #isServing(url: URL): boolean {
    return this.#pages.areMostlyThere && !this.#pages.isSectionDown(url);
  }
}

/** As when a search finds nothing. */
const hasFewerFields = ({ shape: reply }: Observation, { shape: baseline }: Observation): boolean =>
  reply.status === baseline.status &&
  [reply, baseline].every(({ kind }) => kind === 'json') &&
  overlapOf(reply.structure, baseline.structure).shared === reply.structure.length;
