import type { Runtime } from '@sortie/service-kit';
import { type PrismaClient, Provider } from '../generated/client.js';

const OUTCOMES = ['delivered', 'will_retry', 'gave_up'] as const;

export type CountAttempt = (provider: Provider, outcome: (typeof OUTCOMES)[number]) => void;

export function measureDeliveries({ metrics }: Runtime, db: PrismaClient): CountAttempt {
  const providers = Object.values(Provider);

  metrics.gauge('waiting_deliveries', 'Messages that wait for an attempt, by provider.', ['provider'], () =>
    Promise.all(
      providers.map(async (provider) => ({
        provider,
        value: await db.delivery.count({ where: { status: 'pending', integration: { provider } } }),
      })),
    ),
  );

  const attempts = metrics.counter('delivery_attempts_total', 'Attempts to deliver a message.', [
    'provider',
    'outcome',
  ]);
  // Prometheus sees no increase in a series whose first value is 1.
  for (const provider of providers) for (const outcome of OUTCOMES) attempts.inc({ provider, outcome }, 0);
  return (provider, outcome) => attempts.inc({ provider, outcome });
}
