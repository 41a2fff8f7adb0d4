import type { AppPages } from './app-pages.js';
import { isNotFound, isPage, type Observation } from './observation.js';
import { isUnchanged, type Located, resembles } from './shape.js';
import { controlIn, follow, isLikeControl, sectionOf, type Site } from './site.js';

/** How an app says that it has no such page: with a 404, but also with a page, a redirect or a 403. */
export class NotFound {
  readonly #payloadControls = new Map<string, URL>();

  constructor(
    private readonly site: Site,
    private readonly pages: AppPages,
    /** What paths that cannot exist got when the profile was made. */
    private readonly recorded: Located[],
  ) {}

  async isSaidBy(reply: Observation): Promise<boolean> {
    const { url, shape, obstacle, isBare } = reply;
    // Where half of the app is missing, a plain 404 is as likely a proxy's.
    if (obstacle || (isBare && shape.status >= 400 && !this.pages.areMostlyThere)) return false;

    const section = sectionOf(this.site, url);
    const folder = this.#recordedIn(section) ? section : this.site.root;
    const recorded = this.#recordedIn(folder);
    if (shape.status >= 400 && shape.status < 500 && recorded && isUnchanged(recorded, reply)) return true;
    if (isNotFound(reply) && (this.pages.haveLayoutOf(reply) || (shape.status === 410 && isBare)))
      return true;
    if (await isLikeControl(this.site, reply, folder)) return this.isOwnIn(folder);

    // A section may have a not-found reply of its own, and so may a proxy for a section that is down.
    return (
      isNotFound(reply) && this.pages.isSectionUp(url) && isLikeControl(this.site, reply, new URL('.', url))
    );
  }

  /** Whether what a path that cannot exist gets now is the app's. */
  async isOwnIn(folder = this.site.root): Promise<boolean> {
    const { site, pages } = this;
    const [control, end] = [await site.look(controlIn(folder)), await follow(site, controlIn(folder))];
    if (!control || !end || control.obstacle === 'notice' || control.shape.status >= 500) return false;
    const recorded = this.#recordedIn(folder);
    if (recorded && isUnchanged(recorded, control)) return true;

    const isOwnPage = isPage(end) && pages.include(end);
    if (!recorded) return isNotFound(control) || isOwnPage || (isPage(end) && pages.haveLayoutOf(end));
    if (recorded.shape.status === control.shape.status) {
      const isReworded = pages.missingCount === 0 && resembles(recorded.shape, control.shape);
      if (isOwnPage || isReworded || pages.haveLayoutOf(control)) return true;
    }
    const isAlive = folder.href === site.root.href ? pages.areSeveral : pages.isSectionUp(folder);
    return isAlive && (isOwnPage || isNotFound(control));
  }

  isBuiltLike(reply: Observation): boolean {
    return this.recorded.some(({ shape }) => resembles(shape, reply.shape));
  }

  /** Whether a probe's query gets past whatever is in front: at a path that cannot exist, it changes nothing. */
  async ignoresQueryOf(probe: URL): Promise<boolean> {
    const { site } = this;
    if (probe.search === '') return true;
    // Probes that differ only in their markers need one control.
    const key = probe.search.replace(/\d+/g, '');
    const url = this.#payloadControls.get(key) ?? new URL(probe.search, controlIn(site.root));
    this.#payloadControls.set(key, url);

    const probed = await site.look(url);
    if (!probed || !(await isLikeControl(site, probed, site.root))) return false;
    // A front that stops every unknown path has stopped both.
    return !isPage(probed) || this.isOwnIn();
  }

  #recordedIn(folder: URL): Located | undefined {
    return this.recorded.find(({ url }) => url.href === controlIn(folder).href);
  }
}
