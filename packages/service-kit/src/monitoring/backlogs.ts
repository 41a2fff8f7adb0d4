import type { EventType } from '@sortie/contracts';
import { consumerNameOf } from '../events/deliver.js';
import { STREAM_NAMES } from '../events/streams.js';
import type { Runtime } from '../runtime.js';
import { secondsSince } from './metrics.js';

/** What waits in the kit's own tables. Every replica of a service reports the same figures. */
export function measureBacklogs({ metrics, pool, clock }: Runtime): void {
  const count = (rows: string) => async () =>
    (await pool.query<{ value: number }>(`SELECT count(*)::int AS value FROM ${rows}`)).rows;

  metrics.gauge(
    'parked_messages',
    'Messages that kept failing, and were set aside.',
    [],
    count('kit.parked_messages'),
  );
  metrics.gauge(
    'outbox_events',
    'Events that have yet to be published.',
    [],
    count('kit.outbox WHERE relayed_at IS NULL'),
  );
  metrics.gauge(
    'outbox_lag_seconds',
    'The age of the oldest event that has yet to be published.',
    [],
    async () => {
      const { rows } = await pool.query<{ time: Date }>(
        // Materialised, or the planner would look for the first through all that have been relayed.
        `WITH waiting AS MATERIALIZED (SELECT position FROM kit.outbox WHERE relayed_at IS NULL)
         SELECT (envelope->>'time')::timestamptz AS time FROM kit.outbox WHERE position = (SELECT min(position) FROM waiting)`,
      );
      return [{ value: secondsSince(rows[0]?.time, clock.now()) }];
    },
  );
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
