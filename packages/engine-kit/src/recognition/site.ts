import { isPage, type Observation } from './observation.js';
import { saysTheSame } from './shape.js';

/** The target as one scan, under one login, finds it. */
export interface Site {
  /** The folder that the scan stays within. */
  root: URL;
  /** Whether the rules of engagement let it be requested. */
  allows: (url: URL) => boolean;
  /** Requests it, at most once in a scan. Undefined where that is not allowed, or nothing answers. */
  look: (url: URL) => Promise<Observation | undefined>;
}

/** No site has it, and a firewall has no reason to stop it: it looks nothing like a probe. */
export const CONTROL_NAME = 'no-such-page-4f1c';

const MAX_REDIRECTS = 5;

export const controlIn = (folder: URL): URL => new URL(CONTROL_NAME, folder);

/** The reply at which a URL's redirects within the origin end. */
export async function follow(site: Site, url: URL): Promise<Observation | undefined> {
  let seen = await site.look(url);
  for (let hops = 0; hops < MAX_REDIRECTS && seen?.redirectsTo && site.allows(seen.redirectsTo); hops++) {
    seen = await site.look(seen.redirectsTo);
  }
  return seen;
}

/** Whether the site gives this page for a path that cannot exist, too. */
export async function isCatchAll(site: Site, page: Observation): Promise<boolean> {
  const control = await follow(site, controlIn(site.root));
  return control !== undefined && isPage(control) && saysTheSame(control, page);
}

/** The folder just below the root that holds a URL, or the root. A proxy often gives each to another service. */
export const sectionOf = ({ root }: Site, { pathname }: URL): URL =>
  new URL(root.href + (/^[^/.][^/]*\//.exec(pathname.slice(root.pathname.length))?.[0] ?? ''));
