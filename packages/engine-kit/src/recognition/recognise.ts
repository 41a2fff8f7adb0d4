import { counted } from '@sortie/domain';
import { assetNameOf } from './content.js';
import { asksForLogin, isNotFound, isPage, type Observation, whatWasSeen } from './observation.js';
import { notFoundOf, type Profile } from './profile.js';
import { hasLikeWords, isSame, resembles, saysTheSame, type Shape, shape } from './shape.js';
import { follow, isCatchAll, type Site } from './site.js';
import { hashOf } from './sketch.js';

/** One of a profile's routes, then and now. */
export interface Route {
  url: URL;
  then: Shape | undefined;
  now: Observation | undefined;
  /** A known finding is there, so a fix may have removed it, or put it behind a login. */
  isWeak: boolean;
  /**
   * `alike` resembles what it was. `changed` does not, but is still a page of its own. `excused` says nothing
   * either way.
   */
  state: 'alike' | 'changed' | 'missing' | 'excused';
}

/** What a site has in common with a profile. */
export interface Comparison {
  routes: Route[];
  /** The pages that are taken for the app's. With none, something else is answering. */
  pages: Observation[];
  /** Why no fix can rest on it, if none can. */
  doubt?: string;
}

/**
 * An app is known by its routes. Whatever stands in for one gives a single reply for all of them, or has none of
 * them, while a new style leaves each route a page of its own.
 */
export async function compare(site: Site, profile: Profile, weakPaths: Set<string>): Promise<Comparison> {
  const routes: Route[] = [];
  for (const entry of profile.routes) {
    const url = URL.parse(site.root.origin + entry.path);
    if (!url || !site.allows(url)) continue;
    const [then, now] = [shape.safeParse(entry).data, await follow(site, url)];
    const route = { url, then, now, isWeak: weakPaths.has(url.pathname) };
    routes.push({ ...route, state: await stateOf(route, { site, profile, earlier: routes }) });
  }

  const inState = (state: Route['state']) => routes.filter((route) => route.state === state);
  const [alike, changed, missing] = [inState('alike'), inState('changed'), inState('missing')];
  const served = [...alike, ...changed];
  // With no shape to go by, a lone route that is still a page of its own is all the evidence that there can be.
  const isLoneRoute = routes.length === 1 && !routes[0]?.then;
  const isTelling = alike.length > 0 || changed.length > 1 || (isLoneRoute && changed.length === 1);
  if (!isTelling || served.length < missing.length) {
    return { routes, pages: [], doubt: describeMismatch([...missing, ...changed], routes.length) };
  }
  // A page that alone has changed beyond recognition may be a notice in its place.
  return { routes, pages: (alike.length >= changed.length ? alike : served).flatMap(({ now }) => now ?? []) };
}

interface Background {
  site: Site;
  profile: Profile;
  earlier: Route[];
}

async function stateOf(
  { then, now, isWeak }: Omit<Route, 'state'>,
  { site, profile, earlier }: Background,
): Promise<Route['state']> {
  if (!now) return 'missing';
  const isRefused = isNotFound(now) || asksForLogin(now) || now.shape.status === 403;
  // Only the app can give a not-found reply of its own making, and apps do drop pages.
  const isDropped =
    isNotFound(now) && !now.isBare && notFoundOf(profile, site).some((own) => saysTheSame(own, now));
  const absent = (isWeak && isRefused) || isDropped ? 'excused' : 'missing';
  if (!isPage(now)) return absent;

  const isRepeat = earlier.some(
    (route) => isServed(route) && route.now !== undefined && isSame(route.now.shape, now.shape),
  );
  const isForAnyPath = await isCatchAll(site, now);
  if (!then && isForAnyPath && loadsAny(now, profile.scripts)) return isRepeat ? 'excused' : 'alike';
  if (isRepeat) return absent;
  // A notice may wear the app's layout and title, so a page that any path gets must keep its words.
  if (then && (isForAnyPath ? hasLikeWords : resembles)(then, now.shape)) return 'alike';
  const isOtherKind = then !== undefined && then.kind !== now.shape.kind;
  return isForAnyPath || isOtherKind || asksForLogin(now) ? absent : 'changed';
}

export const isServed = ({ state }: Route): boolean => state === 'alike' || state === 'changed';

const loadsAny = (page: Observation, scripts: string[]): boolean =>
  scripts.some((path) => page.shape.structure.includes(hashOf(assetNameOf(path))));

function describeMismatch(unlike: Route[], total: number): string {
  const examples = unlike
    .slice(0, 2)
    .map(({ url, now }) => (now ? whatWasSeen({ ...now, url }) : `${url.pathname} did not answer`));
  if (examples.length === 0) return 'None of the pages that an earlier scan saw is left to compare with.';
  return `What answers is not the app that an earlier scan saw: ${unlike.length} of its ${counted(total, 'page')} did not answer as before. ${examples.join(', and ')}.`;
}
