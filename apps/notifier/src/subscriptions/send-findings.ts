import { internal, isOpen, type OutputOf, routes } from '@sortie/contracts';
import { ask, newId, notFound } from '@sortie/service-kit';
import { type Context, operation, type Tx } from '../context.js';
import type { Integration } from '../generated/client.js';
import { unique } from '../integrations/filters.js';
import { checkEnabled, lockIntegration } from '../integrations/integration.js';
import { subjectOf } from '../notices/load-notice.js';
import { isAlert } from '../notices/notice.js';
import { keepsTickets } from '../providers/index.js';
import { planFindings } from './plan-findings.js';
import { queuePlanned } from './plan.js';

const route = routes.integrations.sendFindings;

type Chosen = OutputOf<typeof internal.referToFindings>[number];

/** The findings are read under the integration's lock, so that one which closes meanwhile is followed up. */
export const sendFindings = operation(route, async ({ input, caller: { accountId } }, context) => {
  const reply = await context.db.$transaction(async (tx) => {
    const integration = await lockIntegration(tx, accountId, input.id);
    const chosen = await findChosen(context, accountId, input.findingIds);
    checkEnabled(integration);

    const sentIds = await findSentIds(tx, integration, chosen);
    const skipped: OutputOf<typeof route>['skipped'] = [];
    const wanted: Chosen[] = [];
    for (const finding of chosen) {
      const { givenId: findingId } = finding;
      if (!isOpen(finding.userStatus)) skipped.push({ findingId, reason: 'closed' });
      else if (sentIds.has(finding.findingId)) skipped.push({ findingId, reason: 'already_sent' });
      else wanted.push(finding);
    }
    await queueByTarget(tx, context, integration, wanted);
    return { queued: wanted.length, skipped };
  });

  context.wakeDeliveries();
  return reply;
});

/** Each finding once, though it may have been named by several ids. */
async function findChosen({ bus }: Context, accountId: string, ids: string[]): Promise<Chosen[]> {
  const found = await ask(bus, internal.referToFindings, { accountId, ids });
  const unknown = ids.find((id) => !found.some(({ givenId }) => givenId === id));
  if (unknown) throw notFound('finding', unknown, `findingIds.${ids.indexOf(unknown)}`);
  return [...new Map(found.map((finding) => [finding.findingId, finding])).values()];
}

/** Those that have a ticket or an open page, or will once what is queued has gone. */
async function findSentIds(tx: Tx, { id, provider }: Integration, chosen: Chosen[]): Promise<Set<string>> {
  if (!keepsTickets(provider)) return new Set();

  const where = { integrationId: id, findingId: { in: chosen.map(({ findingId }) => findingId) } };
  const tickets = await tx.ticket.findMany({ where: { ...where, isOpen: true } });
  const queued = await tx.delivery.findMany({
    where: { ...where, status: 'pending' },
    orderBy: { position: 'asc' },
  });

  const sentIds = new Set(tickets.map(({ findingId }) => findingId));
  for (const subject of queued.map(subjectOf)) {
    if (subject.kind !== 'finding') continue;
    if (isAlert(subject.finding)) sentIds.add(subject.finding.findingId);
    else sentIds.delete(subject.finding.findingId);
  }
  return sentIds;
}

async function queueByTarget(tx: Tx, { bus, clock }: Context, integration: Integration, wanted: Chosen[]) {
  const ids = unique(wanted.map(({ targetId }) => targetId));
  for (const target of await ask(bus, internal.describeTargets, { accountId: integration.accountId, ids })) {
    const news = wanted
      .filter(({ targetId }) => targetId === target.id)
      .map(({ givenId, targetId, ...finding }) => ({ ...finding, change: 'sent' as const }));
    const planned = planFindings(integration, { id: newId(), target, scan: null, news }, new Map());
    await queuePlanned(tx, integration, planned, clock.now());
  }
}
