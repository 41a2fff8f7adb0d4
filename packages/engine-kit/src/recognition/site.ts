import { differenceOf } from './difference.js';
import { isPage, type Observation } from './observation.js';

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
const CONTROL_NAME = 'no-such-page-4f1c';
const SECOND_CONTROL_NAME = 'no-such-page-9b2e';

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

/** Whether a path that cannot exist gets this reply too, in a folder. */
export const isLikeControl = (site: Site, reply: Observation, folder: URL): Promise<boolean> =>
  isAmongControls(reply, (name) => site.look(new URL(name, folder)));

/** Whether a path that cannot exist leads to this page too. */
export const isCatchAll = async (site: Site, page: Observation): Promise<boolean> =>
  isPage(page) && isAmongControls(page, (name) => follow(site, new URL(name, site.root)));

/** A reference number or a tip changes with every reply. A second control shows how much does. */
async function isAmongControls(
  reply: Observation,
  controlNamed: (name: string) => Promise<Observation | undefined>,
): Promise<boolean> {
  const first = await controlNamed(CONTROL_NAME);
  const difference = first ? differenceOf(first, reply) : Infinity;
  if (!first || difference === 0 || difference === Infinity) return difference === 0;

  const second = await controlNamed(SECOND_CONTROL_NAME);
  const noise = second ? differenceOf(first, second) : Infinity;
  return noise < Infinity && difference <= 2 * noise;
}

/** The folder just below the root that holds a URL, or the root. A proxy often gives each to another service. */
export const sectionOf = ({ root }: Site, { pathname }: URL): URL =>
  new URL(root.href + (/^[^/.][^/]*\//.exec(pathname.slice(root.pathname.length))?.[0] ?? ''));
