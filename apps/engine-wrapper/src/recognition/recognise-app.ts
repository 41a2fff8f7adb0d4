import { asksForLogin, follow, type Site, type Survey, survey } from '@sortie/engine-kit';
import type { Engagement } from '../engagement.js';

/** An API often has no start page, so a few of its seeds may stand in. */
const MAX_SEEDS = 5;

/**
 * Compares what answers now, once the tool has ended, with the app of earlier scans. Warns of a lost login.
 *
 * @param isCrawler The tool only follows links. What another is served may be a firewall's answer to its probes.
 */
export async function recogniseApp(site: Site, engagement: Engagement, isCrawler: boolean): Promise<Survey> {
  const { job, rules, traffic, login } = engagement;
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
