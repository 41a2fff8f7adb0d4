import { counted } from '@sortie/domain';
import { assetNameOf } from './content.js';
import { isSamePage } from './difference.js';
import { asksForLogin, isNotFound, isPage, type Observation, whatWasSeen } from './observation.js';
import { notFoundOf, type Profile } from './profile.js';
import {
  hasAnythingInCommon,
  hasSameHeadings,
  isUnchanged,
  keepsItsWords,
  resembles,
  type Shape,
  shape,
} from './shape.js';
import { controlIn, follow, isCatchAll, type Site } from './site.js';
import { hashOf } from './sketch.js';

/** One of a profile's routes, then and now. */
export interface Route {
  url: URL;
  before: Shape | undefined;
  now: Observation | undefined;
  /** A path that cannot exist leads to the same page. */
  isForAnyPath: boolean;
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
    const [before, now] = [shape.safeParse(entry).data, await follow(site, url)];
    const isForAnyPath = now !== undefined && (await isCatchAll(site, now));
    const route = { url, before, now, isForAnyPath, isWeak: weakPaths.has(url.pathname) };
    routes.push({ ...route, state: stateOf(route, routes, profile, site) });
  }

  admitCatchAll(routes);

  const inState = (state: Route['state']) => routes.filter((route) => route.state === state);
  const [alike, changed, missing] = [inState('alike'), inState('changed'), inState('missing')];
  const served = [...alike, ...changed];
  const isTelling = alike.length > 0 || (await isTellingWhenChanged(routes, site, profile));
  if (!isTelling || served.length < missing.length) {
    return { routes, pages: [], doubt: describeMismatch([...missing, ...changed], routes.length) };
  }
  // A page that alone has changed beyond recognition may be a notice in its place.
  return { routes, pages: (alike.length >= changed.length ? alike : served).flatMap(({ now }) => now ?? []) };
}

/** Many apps give their start page for any path. It counts only if another route is served too. */
function admitCatchAll(routes: Route[]): void {
  const [start] = routes;
  if (start?.state === 'missing' && start.isForAnyPath && !start.before && routes.some(isServed))
    start.state = 'changed';
}

/** Where no page resembles what it was, or none has a stored shape, the not-found reply decides. */
async function isTellingWhenChanged(routes: Route[], site: Site, profile: Profile): Promise<boolean> {
  const changed = routes.filter(({ state }) => state === 'changed');
  const control = await site.look(controlIn(site.root));
  const [recorded] = notFoundOf(profile, site);
  if (!control || changed.length === 0) return false;

  if (changed.length > 1) {
    // A page for any path, where there was none, is the mark of a front. Another app may have the same routes.
    const isNewCatchAll =
      isPage(control) && recorded !== undefined && recorded.shape.status !== control.shape.status;
    return (
      !isNewCatchAll &&
      changed.some(({ before, now }) => !before || (now && hasAnythingInCommon(before, now.shape)))
    );
  }
  // One page, and a 404 for all else, is also what a host shows until an app is deployed.
  const hasLostNone = routes.every(
    ({ state, now }) => state === 'changed' || (state === 'excused' && now && !isNotFound(now)),
  );
  return (
    hasLostNone && !control.isFromServer && (recorded ? isUnchanged(recorded, control) : !changed[0]?.before)
  );
}

function stateOf(
  route: Omit<Route, 'state'>,
  earlier: Route[],
  profile: Profile,
  site: Site,
): Route['state'] {
  const { before, now, isWeak, isForAnyPath } = route;
  if (!now) return 'missing';
  const isRefused = isNotFound(now) || asksForLogin(now) || now.shape.status === 403;
  // Only the app can give a not-found reply of its own making, and apps do drop pages.
  const isDropped =
    isNotFound(now) && !now.isBare && notFoundOf(profile, site).some((own) => isUnchanged(own, now));
  const absent = (isWeak && isRefused) || isDropped ? 'excused' : 'missing';
  if (!isPage(now)) return absent;

  const isRepeat = earlier.some((other) => isServed(other) && other.now && isSamePage(other.now, now));
  if (!before && isForAnyPath && loadsAny(now, profile.scripts)) return isRepeat ? 'excused' : 'alike';
  const hasCatchAll = earlier.some((other) => other.isForAnyPath && isServed(other));
  if (isRepeat || (isForAnyPath && hasCatchAll)) return absent;
  // A notice may wear the app's layout and title, so a page that any path gets must keep its words.
  if (before && (isForAnyPath ? keepsItsWords : resembles)(before, now.shape)) return 'alike';
  const isOtherKind = before !== undefined && before.kind !== now.shape.kind;
  // A notice that several routes get may differ in a reference number.
  const isLikeAnother = earlier.some(
    ({ state, now: other }) =>
      state === 'changed' &&
      other &&
      hasSameHeadings(other.shape, now.shape) &&
      keepsItsWords(other.shape, now.shape),
  );
  if (before && isLikeAnother) return absent;
  // Serving it as plain text or JSON is one way to fix a page.
  if (isWeak && isOtherKind && !isForAnyPath) return 'excused';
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
  return `The scan did not recognise the app: ${unlike.length} of its ${counted(total, 'page')} did not answer as before. ${examples.join(', and ')}.`;
}
