import { whatWasSeen } from '@sortie/engine-kit';
import type { RevisitContext } from '../checks/check.js';
import { isScriptFile } from '../crawl/scripts.js';
import type { RuleLocation, Verdict } from '../verdicts/verdict.js';
import { coverageOf, ifPageIsOwn } from './revisit-page.js';
import { endOf, type Visit } from './visits.js';

interface Judge {
  /** Whether the rule ran to its end on that reply. */
  wasJudged: (visit: Visit) => boolean;
  /** Whether the weakness may only have moved, now that this reply is in its place. */
  mayHaveMoved: (visit: Visit) => boolean;
}

/** For a weakness in a script or a page, once the crawl has ended. If it may have moved, only a complete crawl counts. */
export async function revisitScript(
  location: RuleLocation,
  context: RevisitContext,
  { wasJudged, mayHaveMoved }: Judge,
): Promise<Verdict> {
  const { url } = location;
  const { scripts, visits } = context;
  const end = endOf(await visits.trailFrom(url));
  const isStillThere = end.outcome === 'served' && (end.isScript === true || !isScriptFile(url));

  const gap = mayHaveMoved(end) && scripts.gap;
  const doubt =
    (isStillThere ? undefined : await doubtAboutAbsence(end, context)) ??
    (gap ? `It is no longer at ${url.pathname}, but may have moved, and ${gap}.` : undefined);
  if (doubt) return { ...coverageOf(location, false), doubt };
  return isStillThere
    ? ifPageIsOwn(coverageOf(location, wasJudged(end)), context)
    : coverageOf(location, true);
}

async function doubtAboutAbsence(end: Visit, { app, observer }: RevisitContext): Promise<string | undefined> {
  const seen = observer.visitOf(end.url);
  if (!seen) return `${end.url.pathname} was not requested, or gave no reply.`;
  // A redirect that is not followed may lead to the very script.
  if (!seen.redirectsTo && (await app?.ownsAbsence(seen))) return undefined;
  return `${whatWasSeen(seen)}, which is not how the app says that something is not there.`;
}
