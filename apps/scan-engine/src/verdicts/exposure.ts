import { whatWasSeen } from '@sortie/engine-kit';
import type { AppContext } from '../checks/check.js';
import { isSuccess, type Page } from '../http/page.js';
import { observationOf } from '../recognition/observer.js';
import { isAnswer, leavesOrigin } from '../replies/answers.js';
import type { Rule, Sighting, Verdict } from './verdict.js';

/** Something that should not be served, and how to tell it by its content. */
export interface Exposure {
  url: URL;
  rule: Rule;
  recognise: (page: Page) => Sighting | undefined;
}

/** Asks for it, and weighs the reply against what the site says about a path that cannot exist. */
export async function judgeExposure(
  { client, app, isRevisit }: AppContext,
  { url, rule, recognise }: Exposure,
): Promise<Verdict | undefined> {
  const page = await client.get(url);
  if (!page) return undefined;

  const sighting = isSuccess(page) ? recognise(page) : undefined;
  if (sighting) {
    const control = await client.get(absentNeighbourOf(url));
    const isSaidOfAnything = control && isSuccess(control) && recognise(control);
    return isSaidOfAnything ? undefined : { url, sightings: [sighting], covered: page.isWhole ? [rule] : [] };
  }

  const seen = observationOf(page);
  // Denying the path is the usual fix, but a 403 for everything may be a firewall, unless the app always said it so.
  const answer = page.status === 403 ? await client.get(absentNeighbourOf(url)) : page;
  const isAbsent =
    (answer !== undefined && showsAbsence(answer)) ||
    (page.status === 403 && isRevisit && (await app?.saysGone(seen)));
  if (isAbsent && (await app?.ownsAbsence(seen))) return { url, sightings: [], covered: [rule] };
  const doubt = `${whatWasSeen(seen)}, which is not how the app says that something is not there.`;
  return { url, sightings: [], covered: [], doubt };
}

/** A redirect to another origin, or to the same name in another folder, may lead to the very file. */
function showsAbsence(page: Page): boolean {
  const name = nameOf(page.url);
  const isMoved = name !== undefined && page.redirectsTo && nameOf(page.redirectsTo) === name;
  return isAnswer(page) && !leavesOrigin(page) && !isMoved;
}

const nameOf = ({ pathname }: URL): string | undefined => pathname.split('/').findLast(Boolean);

/**
 * A folder for a folder, since sites answer the two differently. Outside any hidden folder, since a rule that
 * denies `.git/HEAD` denies all of `.git/`.
 */
const absentNeighbourOf = ({ origin, pathname }: URL): URL =>
  new URL(
    pathname.endsWith('/') ? 'sortie-no-such-folder/' : 'sortie-no-such-file',
    origin + pathname.replace(/\/\.git\/.*/, '/'),
  );
