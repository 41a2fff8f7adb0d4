import type { EngineJob } from '@sortie/contracts';
import { scopePathOf } from '@sortie/domain';
import { asksForLogin, follow, type Observation, type Site, type Survey, survey } from '@sortie/engine-kit';
import type { Engagement } from '../engagement.js';
import { observationOf } from '../proxy/outcome.js';
import { refusalOf } from '../proxy/refusals.js';

/** An API often has no start page, so a few of its seeds may stand in. */
const MAX_SEEDS = 5;

/**
 * Compares what answers now, once the tool has ended, with the app of earlier scans. Warns of a lost login.
 *
 * @param isCrawler The tool only follows links. What another is served may be a firewall's answer to its probes.
 */
export async function recogniseApp(
  site: Site,
  job: EngineJob,
  { rules, traffic, login }: Engagement,
  isCrawler: boolean,
): Promise<Survey> {
  await login?.confirm();
  const start = await follow(site, rules.start);
  if (login?.isUnchecked && start && (asksForLogin(start) || start.shape.status === 403)) {
    await login.lose('the start page asks for a login');
  }

  const replies = [start];
  for (const seed of (job.rules.seedUrls ?? []).slice(0, MAX_SEEDS)) {
    const url = URL.parse(seed, rules.start.href);
    if (url) replies.push(await follow(site, url));
  }
  return survey(site, {
    job,
    login: login?.session.credentials.label,
    findings: traffic.kept.findings,
    replies: [...replies.flatMap((reply) => reply ?? []), ...(isCrawler ? traffic.kept.pages : [])],
  });
}

/** For the wrapper's own requests, which keep the same rules as the tool's. */
export function siteOf({ rules, send, login }: Engagement): Site {
  const replies = new Map<string, Promise<Observation | undefined>>();
  const allows = (url: URL) =>
    !refusalOf(
      { method: 'GET', url, path: url.pathname + url.search, headers: {} },
      { ...rules, allowWrites: false },
    );

  async function fetch(url: URL): Promise<Observation | undefined> {
    if (!allows(url)) return undefined;
    const request = { url, headers: {} };
    const reply = await send(login?.session.authorize(request) ?? request).catch(() => undefined);
    return reply && observationOf(url, reply);
  }

  function look(url: URL): Promise<Observation | undefined> {
    const reply = replies.get(url.href) ?? fetch(url);
    replies.set(url.href, reply);
    return reply;
  }
  return { root: new URL(rules.start.origin + scopePathOf(rules.start)), allows, look };
}
