import { type IntegrationEvent, routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { attempt } from '../deliveries/attempt.js';
import { logAttempt } from '../deliveries/log.js';
import { sampleNotice } from '../notices/sample.js';
import { eventsOf, findIntegration } from './integration.js';

/** It jumps the queue and is never retried, since somebody is waiting. A disabled integration may be tested too. */
export const testIntegration = operation(routes.integrations.test, async ({ input, caller }, context) => {
  const { db, clock } = context;
  const integration = await findIntegration(db, caller.accountId, input.id);
  const [event] = eventsOf(integration) as [IntegrationEvent];
  const notice = sampleNotice(event, clock.now());

  const result = await attempt(context, integration, notice, {
    attempts: 0,
    unansweredAt: null,
    doneRecipients: [],
  });
  const { error, responseCode, responseTime, deliveredAt } = await db.$transaction((tx) =>
    logAttempt(tx, result, {
      integrationId: integration.id,
      deliveryId: notice.id,
      event,
      test: true,
      attempt: 1,
    }),
  );
  return {
    success: error === null,
    message: error === null ? `Sent a test ${event} event.` : `The test ${event} event was not delivered.`,
    ...(error !== null && { error }),
    deliveredAt: deliveredAt.toISOString(),
    responseCode,
    responseTime,
  };
});
