import type { EventType } from '@sortie/contracts';
import { consumerNameOf } from '../events/deliver.js';
import { countParked } from '../events/parked.js';
import { STREAM_NAMES } from '../events/streams.js';
import type { Runtime } from '../runtime.js';
import { eventTables } from '../tables.js';
import { secondsSince } from './metrics.js';

/** What waits in the kit's own tables. Every replica of a service reports the same figures. */
export function measureBacklogs(runtime: Runtime): void {
  const { metrics, pool, clock } = runtime;
  const gauge = (name: string, help: string, read: () => Promise<number>) =>
    metrics.gauge(name, help, [], async () => [{ value: await read() }]);
  const waiting = eventTables(pool).selectFrom('kit.outbox').where('relayedAt', 'is', null);

  gauge('parked_messages', 'Messages that kept failing, and were set aside.', () => countParked(runtime));
  gauge('outbox_events', 'Events that have yet to be published.', async () => {
    const { count } = await waiting.select((eb) => eb.fn.countAll().as('count')).executeTakeFirstOrThrow();
    return Number(count);
  });
  gauge('outbox_lag_seconds', 'The age of the oldest event that has yet to be published.', async () => {
    const oldest = await eventTables(pool)
      // Materialised, or the planner would look for the first through all that have been relayed.
      .with(
        (cte) => cte('waiting').materialized(),
        () => waiting.select('position'),
      )
      .selectFrom('kit.outbox')
      .select((eb) => eb.ref('envelope', '->>').key('time').as('time'))
      .where('position', '=', (eb) =>
        eb.selectFrom('waiting').select((row) => row.fn.min('waiting.position').as('first')),
      )
      .executeTakeFirst();
    return secondsSince(oldest && new Date(oldest.time), clock.now());
  });
}

export function measureConsumerLag({ metrics, bus, name }: Runtime, event: EventType): void {
  metrics.gauge(
    'consumer_lag_events',
    'Events that the service has yet to finish with.',
    ['event'],
    async () => {
      if (!bus.isConnected()) return [];
      const { consumers } = await bus.nats.jetstreamManager({ checkAPI: false });
      const info = await consumers.info(STREAM_NAMES[event.audience], consumerNameOf(name, event));
      return [{ event: event.type, value: info.num_pending + info.num_ack_pending }];
    },
  );
}
