import { APP_NOT_SEEN, type KnownFinding } from '@sortie/contracts';
import {
  type Inconclusive,
  isPage,
  type Observation,
  type OwnReplies,
  type Site,
  type Survey,
  whatWasSeen,
} from '@sortie/engine-kit';
import type { Engagement } from '../engagement.js';

const STACK_TRACE = 'CWE-209';
/** Plain HTTP, TLS, certificates, password forms and the sign-in's cookies: a login page has these weaknesses too. */
const SURVIVES_LOGIN = /^CWE-(295|297|298|311|319|326|327|523|614|1004|1275)$/;
const CORS = /^CWE-(264|346|942)$/;

interface Judging {
  site: Site;
  engagement: Engagement;
  survey: Survey;
  isCrawler: boolean;
}

/**
 * The known findings for which a reply that the tool judged was not the app's own. Where the app itself refused,
 * as with a login or a denied file, the guard's record is changed to say that it answered.
 */
export async function judgeFindings(judging: Judging): Promise<Inconclusive[]> {
  const inconclusives: Inconclusive[] = [];
  for (const finding of judging.engagement.traffic.kept.findings) {
    const { app, doubt } = judging.survey.recognitionFor(finding);
    const reason = app ? await doubtAboutReplies(finding, app, judging) : doubt;
    if (reason) inconclusives.push({ findingId: finding.id, reason, code: doubt && APP_NOT_SEEN });
  }
  return inconclusives;
}

async function doubtAboutReplies(finding: KnownFinding, app: OwnReplies, judging: Judging) {
  const { traffic } = judging.engagement;
  for (const location of finding.locations) {
    const replies = traffic.kept.at(location);
    for (const reply of replies) {
      const doubt = await doubtAbout(reply, finding, app, judging);
      if (doubt) return doubt;
    }
    if (replies.length > 0) traffic.acceptRefusals(location);
  }
  return undefined;
}

async function doubtAbout(reply: Observation, finding: KnownFinding, app: OwnReplies, judging: Judging) {
  const { site, engagement, isCrawler } = judging;
  const { url } = reply;
  const foreign = `${whatWasSeen(reply)}, which is not one of the app's own answers.`;

  if (!engagement.login && (await app.nowAsksForLogin(reply))) {
    const cwe = finding.cweId ?? '';
    // CORS may have been seen on a 401 in the first place.
    const survives = SURVIVES_LOGIN.test(cwe) || (CORS.test(cwe) && !app.wasServed(url));
    return survives ? `${url.pathname} asks for a login, which is no fix of ${cwe}.` : undefined;
  }
  if (reply.shape.status >= 500) {
    return finding.cweId === STACK_TRACE && (await app.ownsError(reply)) ? undefined : foreign;
  }
  if (isCrawler || finding.scope === 'site') {
    return (await (reply.redirectsTo ? app.ownsAnswer(reply) : app.ownsPage(url, reply)))
      ? undefined
      : foreign;
  }
  if (url.search === '')
    return (await app.ownsAbsence(reply)) || (await app.ownsAnswer(reply)) ? undefined : foreign;

  if (!(await app.ownsProbeAnswer(reply))) return foreign;
  const mayBeCopy = isPage(reply) && !(await app.saysGone(reply));
  const isCopy = mayBeCopy && (await site.look(new URL(url.pathname, url)))?.digest === reply.digest;
  return isCopy || (mayBeCopy && reply.isCached)
    ? `${url.pathname} gave a page that does not depend on the query, as a cache would.`
    : undefined;
}
