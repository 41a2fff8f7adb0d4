import type { DeliveredEvent, IntegrationEvent } from '@sortie/contracts';
import { countSeverities, isWorse, type Severity, type SeverityCounts } from '@sortie/domain';
import type { Integration } from '../generated/client.js';
import { type EndedScan, type FindingNews, isAlert, type TargetBrief } from '../notices/notice.js';
import { PROVIDERS } from '../providers/index.js';
import { wantsDigest, watches } from './subscribers.js';
import { endOfScan, type Planned } from './plan.js';

const MAX_SINGLE_MESSAGES = 20;
export const KEV_EVENT = 'finding.known_exploited';

/** What happened to some of one target's findings at once. */
export interface Batch {
  /** Tells it from every other. */
  id: string;
  target: TargetBrief;
  scan: EndedScan | null;
  /** Worst first. */
  news: FindingNews[];
}

/** The events that an alert fires, the most particular first. */
function eventsOf({ change, severity }: FindingNews): IntegrationEvent[] {
  if (change === 'known_exploited') return [];
  const bySeverity: IntegrationEvent[] =
    severity === 'critical' || severity === 'high' ? [`finding.${severity}`] : [];
  return change === 'risen' ? bySeverity : [...bySeverity, 'finding.new'];
}

/** The least severe finding whose entry into KEV each event brings. */
const KEV_NEWS_FROM: Partial<Record<string, Severity>> = {
  'finding.critical': 'critical',
  'finding.high': 'high',
  'finding.new': 'info',
  [KEV_EVENT]: 'info',
};

const wantsKevNews = ({ enabledEvents }: Integration, { severity }: FindingNews): boolean =>
  enabledEvents.some((event) => {
    const least = KEV_NEWS_FROM[event];
    return least !== undefined && !isWorse(least, severity);
  });

/** Those of a finding's events that pass the integration's filters. A person's choice passes, as one event. */
function wantedEvents(integration: Integration, target: TargetBrief, news: FindingNews): DeliveredEvent[] {
  const subscribed = eventsOf(news).filter((event) => integration.enabledEvents.includes(event));
  if (news.change === 'sent') return [...subscribed, ...eventsOf(news)].slice(0, 1);
  const passes =
    isAlert(news) && watches(integration, target) && !isWorse(integration.minimumSeverity, news.severity);
  if (!passes) return [];
  return news.hasEnteredKev && wantsKevNews(integration, news) ? [...subscribed, KEV_EVENT] : subscribed;
}

/**
 * The messages that a batch gives one integration. `notified` has the findings for which it has or is opening a ticket or
 * page, each with the last version that it was told of. `spent` of its single messages have gone to other targets' batches of the same cause.
 */
export function planFindings(
  integration: Integration,
  batch: Batch,
  notified: Map<string, number>,
  spent = 0,
): Planned[] {
  const { target } = batch;
  const provider = PROVIDERS[integration.provider];
  const single = (finding: FindingNews, event: DeliveredEvent): Planned => ({
    cause: `${event} of ${finding.findingId} in ${batch.id}`,
    event,
    subject: { kind: 'finding', target, finding },
  });

  const alerts: Alert[] = [];
  const followUps: Planned[] = [];
  for (const news of batch.news) {
    const notifiedVersion = notified.get(news.findingId);
    // Sending by hand can overtake the feed.
    if (notifiedVersion !== undefined && news.version <= notifiedVersion) continue;

    const events = wantedEvents(integration, target, news);
    const wanted = provider.perFinding === 'each_event' ? events : events.slice(0, 1);
    alerts.push(...wanted.map((event) => ({ news, event })));
    if (
      wanted.length === 0 &&
      notifiedVersion !== undefined &&
      provider.followsUp?.(news, batch.scan !== null)
    )
      followUps.push(single(news, 'finding.status_changed'));
  }

  if (wantsDigest(integration)) return digestOf(batch, alerts);
  const limit =
    provider.perFinding === 'one_of_the_worst' ? Math.max(0, MAX_SINGLE_MESSAGES - spent) : Infinity;
  return [
    ...alerts.slice(0, limit).map(({ news, event }) => single(news, event)),
    ...overflowOf(batch, alerts.slice(limit)),
    ...followUps,
  ];
}

interface Alert {
  news: FindingNews;
  event: DeliveredEvent;
}

function overflowOf({ id, target, scan }: Batch, rest: Alert[]): Planned[] {
  const subject = { kind: 'overflow', target, scanId: scan?.id ?? null, unlisted: countsOf(rest) } as const;
  return rest[0] ? [{ cause: `overflow of ${id}`, event: rest[0].event, subject }] : [];
}

function digestOf({ id, target, scan }: Batch, alerts: Alert[]): Planned[] {
  if (!alerts[0]) return [];
  const listed = alerts.slice(0, MAX_SINGLE_MESSAGES).map(({ news }) => news);
  const unlisted = countsOf(alerts.slice(listed.length));
  const cause = scan ? endOfScan(scan.id) : `digest of ${id}`;
  return [{ cause, event: alerts[0].event, subject: { kind: 'digest', target, scan, listed, unlisted } }];
}

const countsOf = (alerts: Alert[]): SeverityCounts => countSeverities(alerts.map(({ news }) => news));
