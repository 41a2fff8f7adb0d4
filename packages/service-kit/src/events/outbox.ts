import {
  type DataOf,
  type Envelope,
  type EventType,
  type ServiceName,
  subjectOfEvent,
} from '@sortie/contracts';
import { addSeconds, type Clock } from '../clock.js';
import type { SqlTransaction } from '../database/pool.js';
import { currentRequestId } from '../request-id.js';
import type { Runtime } from '../runtime.js';
import { newId } from '../tokens.js';
import { EVENT_RETENTION_SECONDS } from './streams.js';

export const OUTBOX_CHANNEL = 'outbox';

export interface Outbox {
  /** Records one event for each item, in the transaction that causes them: both commit, or neither. */
  add<Type extends EventType>(
    tx: SqlTransaction,
    accountId: string,
    event: Type,
    items: DataOf<Type>[],
  ): Promise<void>;
}

export const createOutbox = (service: ServiceName, clock: Clock): Outbox => ({
  async add(tx, accountId, event, items) {
    if (items.length === 0) return;
    const envelopes = items.map((data): Envelope => ({
      specversion: '1.0',
      id: newId(),
      source: `/sortie/${service}`,
      type: event.type,
      time: clock.now().toISOString(),
      datacontenttype: 'application/json',
      accountid: accountId,
      requestid: currentRequestId(),
      data,
    }));
    // PostgreSQL delivers the notification at commit, which is what wakes the relay.
    await tx.$executeRaw`
      WITH added AS (
        INSERT INTO kit.outbox (subject, envelope)
        SELECT ${subjectOfEvent(event)}, value FROM jsonb_array_elements(${JSON.stringify(envelopes)}::text::jsonb)
      )
      SELECT pg_notify(${OUTBOX_CHANNEL}, '')`;
  },
});

export async function pruneOutbox({ pool, clock }: Runtime): Promise<void> {
  await pool.query('DELETE FROM kit.outbox WHERE relayed_at < $1', [
    addSeconds(clock.now(), -EVENT_RETENTION_SECONDS),
  ]);
}
