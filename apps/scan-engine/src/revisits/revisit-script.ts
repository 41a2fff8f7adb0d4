import { whatWasSeen } from '@sortie/engine-kit';
import type { RevisitContext } from '../checks/check.js';
import type { RuleLocation, Verdict } from '../verdicts/verdict.js';
import { coverageOf, ifPageIsOwn } from './revisit-page.js';
import { endOf, type Visit } from './visits.js';

const SCRIPT_FILE = /\.[cm]?js$/i;

/**
 * For a weakness in a script or a page, once the crawl has ended. A script that is gone may only have a new name, so
 * that counts only if the crawl has read whatever took its place.
 *
 * @param wasJudged Whether the rule ran to its end on that reply.
 */
export async function revisitScript(
  location: RuleLocation,
  context: RevisitContext,
  wasJudged: (visit: Visit) => boolean,
): Promise<Verdict> {
  const { url } = location;
  const { scripts, visits } = context;
  const end = endOf(await visits.trailFrom(url));
  const isFile = SCRIPT_FILE.test(url.pathname);
  const isStillThere = end.outcome === 'served' && (end.isScript === true || !isFile);
  if (isStillThere) return ifPageIsOwn(coverageOf(location, wasJudged(end)), context);

  const doubt = await doubtAboutAbsence(end, context);
  if (doubt) return { ...coverageOf(location, false), doubt };
  if (!isFile || scripts.areAllRead || scripts.successorsOf(url).length > 0)
    return coverageOf(location, true);
  return {
    ...coverageOf(location, false),
    doubt: `${url.pathname} is gone, but the scan did not read all of the app's scripts, and it may have a new name.`,
  };
}

async function doubtAboutAbsence(end: Visit, { app, observer }: RevisitContext): Promise<string | undefined> {
  const seen = observer.visitOf(end.url);
  if (!seen) return `${end.url.pathname} was not requested, or gave no reply.`;
  // A redirect that is not followed may lead to the very script.
  if (!seen.redirectsTo && (await app?.ownsAbsence(seen))) return undefined;
  return `${whatWasSeen(seen)}, which is not how the app says that something is not there.`;
}
