import type { Envelope } from '@sortie/contracts';
import { CamelCasePlugin, type Generated, Kysely, PostgresDialect } from 'kysely';
import type { Pool } from 'pg';

/** Typed SQL on the pool itself, for work that is in no Prisma transaction. The driver gives a bigint as text. */
export const kyselyOnPool = <Tables>(pool: Pool): Kysely<Tables> =>
  new Kysely({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });

/** The kit's own tables for events, as its migrations make them. */
export interface EventTables {
  'kit.outbox': {
    position: Generated<string>;
    subject: string;
    envelope: Envelope;
    relayedAt: Date | null;
    streamName: string | null;
    streamEpoch: string | null;
    streamSequence: string | null;
  };
  'kit.parkedMessages': {
    consumer: string;
    payloadHash: string;
    payload: Buffer;
    error: string;
    parkedAt: Date;
  };
}

export const eventTables = kyselyOnPool<EventTables>;
