import {
  type DataOf,
  type Envelope,
  type EventType,
  type ServiceName,
  subjectOfEvent,
} from '@sortie/contracts';
import type { Pool } from 'pg';
import { addSeconds, type Clock } from '../clock.js';
import type { SqlTransaction } from '../database/pool.js';
import { currentRequestId } from '../request-id.js';
import { newId } from '../tokens.js';
import { EVENT_RETENTION_SECONDS } from './streams.js';

export const OUTBOX_CHANNEL = 'outbox';

/** How much of a UUIDv7 is not random. */
const TIME_AND_VERSION = 'tttttttt-tttt-7'.length;

export interface Outbox {
  /** Records one event for each item, in the transaction that causes them: both commit, or neither. */
  add<Type extends EventType>(
    tx: SqlTransaction,
    accountId: string,
    event: Type,
    items: DataOf<Type>[],
  ): Promise<void>;
  /**
   * The same for events that SQL can work out, so that any number of them take one statement.
   * `queries` is a `Prisma.sql` that follows `WITH`, and may make changes of its own. Its query named `selected` gives,
   * in order, each event's `type`, which is among `events`, and its `data` as jsonb. Returns how many there were.
   */
  addSelected(tx: SqlTransaction, accountId: string, events: EventType[], queries: object): Promise<number>;
}

export function createOutbox(service: ServiceName, clock: Clock): Outbox {
  const sharedFields = (accountId: string): Omit<Envelope, 'id' | 'type' | 'data'> => ({
    specversion: '1.0',
    source: `/sortie/${service}`,
    time: clock.now().toISOString(),
    datacontenttype: 'application/json',
    accountid: accountId,
    requestid: currentRequestId(),
  });

  // PostgreSQL delivers each notification at commit, which is what wakes the relay.
  return {
    async add(tx, accountId, event, items) {
      if (items.length === 0) return;
      const shared = sharedFields(accountId);
      const envelopes = items.map((data): Envelope => ({ id: newId(), type: event.type, data, ...shared }));
      await tx.$executeRaw`
        WITH added AS (
          INSERT INTO kit.outbox (subject, envelope)
          SELECT ${subjectOfEvent(event)}, value FROM jsonb_array_elements(${JSON.stringify(envelopes)}::text::jsonb)
        )
        SELECT pg_notify(${OUTBOX_CHANNEL}, '')`;
    },

    async addSelected(tx, accountId, events, queries) {
      const subjects = Object.fromEntries(events.map((event) => [event.type, subjectOfEvent(event)]));
      const [{ count }] = await tx.$queryRaw<[{ count: number }]>`
        WITH ${queries}, added AS (
          INSERT INTO kit.outbox (subject, envelope)
          SELECT
            ${JSON.stringify(subjects)}::jsonb ->> type,
            ${JSON.stringify(sharedFields(accountId))}::jsonb || jsonb_build_object(
              'id', overlay(gen_random_uuid()::text PLACING ${newId().slice(0, TIME_AND_VERSION)}::text FROM 1),
              'type', type, 'data', data
            )
          FROM selected RETURNING position
        )
        SELECT count(*)::int, pg_notify(${OUTBOX_CHANNEL}, '')::text FROM added`;
      return count;
    },
  };
}

export async function pruneOutbox({ pool, clock }: { pool: Pool; clock: Clock }): Promise<void> {
  await pool.query('DELETE FROM kit.outbox WHERE relayed_at < $1', [
    addSeconds(clock.now(), -EVENT_RETENTION_SECONDS),
  ]);
}
