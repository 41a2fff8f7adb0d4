import { maskText, routeOf } from '@sortie/domain';
import { z } from 'zod';
import { isSamePage } from './difference.js';
import { isPage, type Observation } from './observation.js';
import { isUnchanged, type Located, shape } from './shape.js';
import { controlIn, isCatchAll, sectionOf, type Site } from './site.js';

const path = z.string().regex(/^\/(?![/\\])/);

/**
 * An app as a scan saw it. Profiles are stored, so a later release must read them. They are flat, since a runner
 * drops what lies deeper.
 */
export const profile = z.object({
  /** A profile that was worked out from stored coverage has paths alone, and `scripts`. */
  routes: z.array(shape.partial().extend({ path })),
  scripts: z.array(z.string()).default([]),
  /** The app's own not-found reply, at the root and in each section that has another. */
  notFound: z.array(shape.extend({ path })).default([]),
});
export type Profile = z.infer<typeof profile>;

export const notFoundOf = ({ notFound }: Profile, { root }: Site): Located[] =>
  notFound.map(({ path, ...shape }) => ({ url: new URL(path, root), shape }));

const MAX_ROUTES = 20;
/** A blog's articles come and go, and must not outvote the rest. */
const MAX_ROUTES_OF_A_SECTION = 5;
const MAX_SECTIONS = 5;
const MAX_PATH_LENGTH = 300;

/** The first of these replies that are distinct pages of an app. Scripts and images may outlive it on a CDN. */
export async function distinctPages(site: Site, replies: Iterable<Observation>): Promise<Observation[]> {
  const pages: Observation[] = [];
  let hasCatchAll = false;
  for (const reply of replies) {
    if (pages.length === MAX_ROUTES) break;
    const isCandidate = isPage(reply) && reply.shape.kind !== 'asset' && site.allows(reply.url);
    if (!isCandidate || !hasRoomFor(reply, pages, site)) continue;

    if (await isCatchAll(site, reply)) {
      // A login or a blank that stands before every path shows nothing of an app.
      const { words, structure } = reply.shape;
      if (hasCatchAll || reply.obstacle || words.length + structure.length === 0) continue;
      hasCatchAll = true;
    }
    pages.push(reply);
  }
  return pages;
}

function hasRoomFor(reply: Observation, pages: Observation[], site: Site): boolean {
  const { url } = reply;
  const section = sectionOf(site, url).href;
  const neighbours = pages.filter((page) => sectionOf(site, page.url).href === section);
  return (
    (section === site.root.href || neighbours.length < MAX_ROUTES_OF_A_SECTION) &&
    pages.every((page) => routeOf(page.url) !== routeOf(url) && !isSamePage(page, reply))
  );
}

const isFitToKeep = (text: string): boolean =>
  text.length <= MAX_PATH_LENGTH && path.safeParse(text).success && maskText(text) === text;

export async function profileOf(site: Site, pages: Observation[]): Promise<Profile> {
  const folders = new Set([site.root.href, ...pages.map(({ url }) => sectionOf(site, url).href)]);
  const controls: Observation[] = [];
  for (const folder of [...folders].slice(0, 1 + MAX_SECTIONS)) {
    const control = await site.look(controlIn(new URL(folder)));
    const [ofRoot] = controls;
    if (control && !(ofRoot && isUnchanged(ofRoot, control))) controls.push(control);
  }

  const toEntries = (replies: Observation[]) =>
    replies
      .map((reply) => ({ path: reply.url.pathname + reply.url.search, ...reply.shape }))
      .filter((entry) => isFitToKeep(entry.path));
  return { routes: toEntries(pages), scripts: [], notFound: toEntries(controls) };
}
