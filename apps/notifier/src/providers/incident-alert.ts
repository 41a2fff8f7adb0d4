import { type Severity, tryJson } from '@sortie/domain';
import { ANY_ADDRESS } from '@sortie/guarded-http';
import { z } from 'zod';
import { fitLine } from '../notices/fit.js';
import { LINK_TEXT } from '../notices/link.js';
import { toMessage } from '../notices/message.js';
import { isAlert, type Notice } from '../notices/notice.js';
import { exchange, failureOf, isSuccess } from '../outbound/exchange.js';
import { DeliveryFailure } from '../outbound/outbound.js';
import { defineProvider, line, type Receipt, type SendContext } from './provider.js';

type AlertContext = SendContext<{ routingKey: string }, unknown>;

const MAX_SUMMARY = 1024;
const MAX_SOURCE = 255;
const SECTION_ROOM = 2000;

/** PagerDuty has no `high`. */
const LEVELS: Record<Severity, string> = {
  critical: 'critical',
  high: 'error',
  medium: 'warning',
  low: 'info',
  info: 'info',
};

const refusal = z.object({ message: z.string(), errors: z.array(z.string()).default([]) });

export const incidentAlert = defineProvider({
  id: 'incident_alert',
  name: 'PagerDuty',
  description: 'Triggers an alert through Events API v2, and resolves it when the finding is closed.',
  supportedEvents: ['finding.critical', 'finding.high', 'scan.failed'],
  credentials: z.strictObject({
    routingKey: line(255).describe("The service's integration key, of 32 characters."),
  }),
  config: z.strictObject({}),
  destinationOf: ({ routingKey }) => routingKey,
  // 120 calls a minute for each key.
  paceSeconds: 0.5,
  perFinding: 'one_of_the_worst',
  followsUp: ({ change }) => change === 'closed' || change === 'verified_fixed',
  closesTickets: true,

  async send(context) {
    const { notice } = context;
    const key = dedupKeyOf(notice);
    if (notice.kind === 'finding' && !isAlert(notice.finding)) return resolve(context, key);

    const responseCode = await enqueue(context, {
      event_action: 'trigger',
      dedup_key: key,
      ...toAlert(context),
    });
    if (notice.isTest) await enqueue(context, { event_action: 'resolve', dedup_key: key });
    return { responseCode, ticket: { key, url: null, isOpen: true } };
  },
});

/** A page can be resolved only with the routing key that triggered it. */
async function resolve(context: AlertContext, key: string): Promise<Receipt | null> {
  const { ticket, formerCredentials } = context;
  const event = { event_action: 'resolve', dedup_key: key };
  // With no ticket it is sent all the same, since a trigger whose replies were lost may have arrived.
  let responseCode = ticket?.isOpen === false ? undefined : await enqueue(context, event);
  for (const credentials of formerCredentials) {
    responseCode = await enqueue({ ...context, credentials }, event).catch((error: unknown) => {
      if (!(error instanceof DeliveryFailure && error.details.isFinal)) throw error;
      const problem = `An earlier routing key was refused, so resolve its page by hand. ${error.message}`;
      throw new DeliveryFailure(problem, { ...error.details, isTicketLost: true });
    });
  }
  return responseCode ? { responseCode, ticket: ticket && { key, url: null, isOpen: false } } : null;
}

const dedupKeyOf = (notice: Notice): string =>
  notice.kind === 'finding' && !notice.isTest
    ? `sortie-finding-${notice.finding.findingId}`
    : `sortie-${notice.id}`;

function toAlert({ notice, settings }: AlertContext) {
  const { headline, facts, sections, link } = toMessage({ notice, settings }, SECTION_ROOM);
  return {
    client: 'Sortie',
    ...(link && { client_url: link, links: [{ href: link, text: LINK_TEXT }] }),
    payload: {
      summary: fitLine(headline, MAX_SUMMARY),
      source: fitLine(notice.target.domain, MAX_SOURCE),
      severity: LEVELS[severityOf(notice)],
      timestamp: notice.occurredAt.toISOString(),
      class: notice.event,
      custom_details: Object.fromEntries([
        ...facts.map(({ label, value }) => [label, value] as const),
        ...sections.map(({ heading, text }) => [heading, text] as const),
      ]),
    },
  };
}

function severityOf(notice: Notice): Severity {
  if (notice.isTest) return 'info';
  if (notice.kind === 'finding') return notice.finding.severity;
  return notice.event === 'finding.critical' ? 'critical' : 'high';
}

async function enqueue(context: AlertContext, event: object): Promise<number> {
  const answer = await exchange(context, {
    url: new URL(context.settings.SVC_INCIDENT_ALERT_URL),
    body: JSON.stringify({ routing_key: context.credentials.routingKey, ...event }),
    // The operator chose this address, and no account can change it.
    policy: ANY_ADDRESS,
  });
  if (isSuccess(answer)) return answer.status;

  const { data } = refusal.safeParse(tryJson(answer.text));
  throw failureOf(answer, { reason: data && [data.message, ...data.errors].join('. ') });
}
