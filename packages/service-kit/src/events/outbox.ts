import {
  type DataOf,
  type Envelope,
  type EventType,
  type ServiceName,
  subjectOfEvent,
} from '@sortie/contracts';
import { type QueryCreator, sql } from 'kysely';
import type { Pool } from 'pg';
import { addSeconds, type Clock } from '../clock.js';
import { asJson } from '../database/kysely.js';
import type { SqlTransaction } from '../database/pool.js';
import { currentRequestId } from '../request-id.js';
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
  /**
   * The same for events that SQL can work out, so that any number of them take one statement.
   * `queries` may make changes of their own. The one named `selected` gives the events in order, each with a UUIDv7
   * and a `type` that is among `events`. Returns how many there were.
   */
  addSelected<Tables extends { selected: Pick<Envelope, 'id' | 'type' | 'data'> }>(
    queries: QueryCreator<Tables>,
    accountId: string,
    events: EventType[],
  ): Promise<number>;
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

    async addSelected(queries, accountId, events) {
      const subjects = Object.fromEntries(events.map((event) => [event.type, subjectOfEvent(event)]));
      const added = sql<{ position: bigint }>`(
        INSERT INTO kit.outbox (subject, envelope)
        SELECT ${asJson(subjects)} ->> type, ${asJson(sharedFields(accountId))} || to_jsonb(selected)
        FROM selected RETURNING position
      )`;
      const { count } = await queries
        .with('added', () => added)
        .selectNoFrom([
          sql<number>`(SELECT count(*)::int FROM added)`.as('count'),
          sql`pg_notify(${OUTBOX_CHANNEL}, '')::text`.as('notified'),
        ])
        .$castTo<{ count: number }>()
        .executeTakeFirstOrThrow();
      return count;
    },
  };
}

export async function pruneOutbox({ pool, clock }: { pool: Pool; clock: Clock }): Promise<void> {
  await pool.query('DELETE FROM kit.outbox WHERE relayed_at < $1', [
    addSeconds(clock.now(), -EVENT_RETENTION_SECONDS),
  ]);
}
