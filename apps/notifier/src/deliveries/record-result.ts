import { events } from '@sortie/contracts';
import { addSeconds } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import type { Delivery } from '../generated/client.js';
import { asFormerPage, dropPending, lockRow } from '../integrations/integration.js';
import { PROVIDERS } from '../providers/index.js';
import type { Receipt } from '../providers/provider.js';
import type { AttemptResult } from './attempt.js';
import type { Claim } from './claim.js';
import { releaseDestination } from './queue.js';
import { entryFor, logAttempt } from './log.js';
import { planRetry, type RetryPlan } from './retry-policy.js';

/** Commits all that follows from an attempt. Returns when its destination is free again. */
export function recordResult(context: Context, claim: Claim, result: AttemptResult): Promise<Date> {
  const { integration, delivery } = claim;
  const { receipt, failure, endedAt } = result;
  const retry = failure && planRetry(delivery, failure.details);
  const wasSent = (receipt ?? failure) !== undefined;
  const pace = wasSent ? PROVIDERS[integration.provider].paceSeconds : 0;
  const freeAt = addSeconds(endedAt, Math.max(pace, retry?.pauseSeconds ?? 0));

  return context.db.$transaction(async (tx) => {
    const isGone = failure?.details.isGone === true;
    const current = await lockRow(tx, integration.id, isGone ? 'forUpdate' : 'forNoKeyUpdate');
    await releaseDestination(tx, integration.destination, delivery.dueAt, freeAt);
    const nextAttemptAt = await advance(tx, delivery, result, retry);
    if (wasSent) await logAttempt(tx, result, { ...entryFor(delivery), nextAttemptAt });

    // What the old destination said is no longer about this integration, but for a page that it has just opened.
    if (current?.destination !== integration.destination) {
      if (receipt?.ticket?.isOpen && current?.sealed) await keepFormerPage(tx, claim, receipt.ticket.key);
      return freeAt;
    }
    if (receipt?.ticket) await keepTicket(tx, context, claim, receipt.ticket);
    if (failure?.details.isTicketLost) await closeTicket(tx, delivery);
    if (isGone && current.enabled) await disable(tx, integration.id, endedAt);
    return freeAt;
  });
}

/** Returns the time of its next attempt, if it has one. */
async function advance(
  tx: Tx,
  { id, attempts }: Delivery,
  { receipt, failure, endedAt }: AttemptResult,
  retry: RetryPlan | undefined,
): Promise<Date | undefined> {
  const retryAt = retry?.delaySeconds === undefined ? undefined : addSeconds(endedAt, retry.delaySeconds);
  const [advanced] = await tx.delivery.updateManyAndReturn({
    // If the lease ran out and another attempt began, that one records the outcome.
    where: { id, attempts },
    data: {
      startedAt: null,
      dueAt: retryAt ?? endedAt,
      failures: retry?.failures,
      doneRecipients: failure?.details.doneRecipients,
      ...(failure?.details.isUnanswered && { unansweredAt: endedAt }),
      // Left alone for a retry, so that one which was dropped meanwhile stays dropped.
      ...(!retryAt && { status: receipt ? 'delivered' : failure ? 'failed' : 'dropped' }),
    },
    select: { status: true },
  });
  return advanced?.status === 'pending' ? retryAt : undefined;
}

async function keepTicket(
  tx: Tx,
  { outbox, clock }: Context,
  { integration, delivery: { findingId }, history }: Claim,
  { key, url, isOpen }: NonNullable<Receipt['ticket']>,
): Promise<void> {
  if (findingId === null) return;
  const id = { integrationId: integration.id, findingId };
  await tx.ticket.upsert({
    where: { integrationId_findingId: id },
    create: { ...id, key, isOpen },
    update: { key, isOpen, ...(!isOpen && { formerFields: [] }) },
  });
  if (history.ticket?.key === key) return;

  const createdAt = clock.now().toISOString();
  const externalRef = { integrationId: integration.id, provider: integration.provider, key, url, createdAt };
  await outbox.add(tx, integration.accountId, events.findingLinked, [{ findingId, externalRef }]);
}

async function keepFormerPage(
  tx: Tx,
  { integration, delivery: { findingId } }: Claim,
  key: string,
): Promise<void> {
  if (findingId === null || !PROVIDERS[integration.provider].closesTickets) return;
  const id = { integrationId: integration.id, findingId };
  await tx.ticket.createMany({ data: { ...id, key, isOpen: false }, skipDuplicates: true });
  await tx.ticket.updateMany({ where: id, data: asFormerPage(integration) });
}

async function closeTicket(tx: Tx, { integrationId, findingId }: Delivery): Promise<void> {
  if (findingId)
    await tx.ticket.updateMany({
      where: { integrationId, findingId },
      data: { isOpen: false, formerFields: [] },
    });
}

async function disable(tx: Tx, id: string, now: Date): Promise<void> {
  const disabledReason = 'The endpoint answered 410 Gone.';
  await tx.integration.update({ where: { id }, data: { enabled: false, disabledReason, updatedAt: now } });
  await dropPending(tx, id);
}
