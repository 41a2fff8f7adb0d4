import {
  envelope,
  type EventType,
  PARKED_ID_DIGITS,
  type ParkedMessage,
  parkedOf,
  type ServiceName,
} from '@sortie/contracts';
import { messageOf, toStorable } from '@sortie/domain';
import { type InferResult, sql } from 'kysely';
import { z } from 'zod';
import { notFound } from '../errors.js';
import { handlersFor, type OperationHandler } from '../handlers.js';
import { isOutage } from '../refusal.js';
import type { Runtime } from '../runtime.js';
import { eventTables } from '../tables.js';
import { sha256 } from '../tokens.js';
import { consumerNameOf } from './deliver.js';

/** The service's parked messages, each with the id by which the operator names it. */
export function selectParked({ name, pool }: Runtime) {
  const db = eventTables(pool);
  const withIds = db
    .selectFrom('kit.parkedMessages')
    .selectAll()
    .select((eb) => {
      const hash = sql`encode(sha256((${eb.ref('consumer')} || ${eb.ref('payloadHash')})::bytea), 'hex')`;
      return sql<string>`${name} || '-' || left(${hash}, ${PARKED_ID_DIGITS}) COLLATE "C"`.as('id');
    });
  return db.selectFrom(withIds.as('parked')).selectAll();
}

export type ParkedRow = InferResult<ReturnType<typeof selectParked>>[number];

const MAX_ERROR_LENGTH = 4000;

/** Sets aside a message that keeps failing, where it can be seen and blocks nothing. */
export async function park(
  { name, pool, clock, log }: Runtime,
  event: EventType,
  payload: Uint8Array,
  error: unknown,
) {
  const consumer = consumerNameOf(name, event);
  // Keyed by content, since a message may be parked for having no readable id.
  const payloadHash = sha256(new TextDecoder().decode(payload));
  const reason = reasonOf(error);
  await eventTables(pool)
    .insertInto('kit.parkedMessages')
    .values({ consumer, payloadHash, payload: Buffer.from(payload), error: reason, parkedAt: clock.now() })
    .onConflict((row) => row.columns(['consumer', 'payloadHash']).doUpdateSet({ error: reason }))
    .execute();
  log.error({ consumer, err: error }, 'Parked a message that keeps failing');
}

export async function unpark({ pool }: Runtime, { consumer, payloadHash }: ParkedRow): Promise<void> {
  await eventTables(pool)
    .deleteFrom('kit.parkedMessages')
    .where((eb) => eb.and({ consumer, payloadHash }))
    .execute();
}

/** Tries a parked message once more. Returns why it stays parked, or null if it was handled. */
export async function replay(runtime: Runtime, row: ParkedRow): Promise<string | null> {
  const { consumers, pool, log } = runtime;
  const { consumer, payloadHash, payload } = row;
  const deliver = consumers.get(consumer);
  if (!deliver) return 'The service no longer handles this type of event, so the message can be discarded.';

  try {
    await deliver(payload);
  } catch (error) {
    const reason = reasonOf(error);
    // An outage is not why the message fails, so the stored reason is kept.
    if (isOutage(error)) return reason;
    await eventTables(pool)
      .updateTable('kit.parkedMessages')
      .set({ error: reason })
      .where((eb) => eb.and({ consumer, payloadHash }))
      .execute();
    log.error({ consumer, err: error }, 'A parked message still fails');
    return reason;
  }
  await unpark(runtime, row);
  return null;
}

export async function replayParked(runtime: Runtime): Promise<void> {
  for (const row of await selectParked(runtime).orderBy('parkedAt').execute()) await replay(runtime, row);
}

/** A schema's own message is its issues as JSON, which no list could show. */
function reasonOf(error: unknown): string {
  const reason =
    error instanceof z.ZodError
      ? error.issues.map(({ path, message }) => `${path.join('.') || 'The message'}: ${message}`).join('; ')
      : messageOf(error);
  return toStorable(reason, MAX_ERROR_LENGTH);
}

export async function countParked({ pool }: Runtime): Promise<number> {
  const all = eventTables(pool).selectFrom('kit.parkedMessages');
  return Number((await all.select((eb) => eb.fn.countAll().as('count')).executeTakeFirstOrThrow()).count);
}

const { operation } = handlersFor<Runtime>();

/** What the operator can do with a service's parked messages. */
export function parkedOperations(service: ServiceName): OperationHandler<Runtime>[] {
  const parked = parkedOf(service);
  return [
    operation(parked.list, async ({ input: { after = '', limit } }, runtime) => {
      const rows = await selectParked(runtime).where('id', '>', after).orderBy('id').limit(limit).execute();
      return { messages: rows.map((row) => toMessage(service, row)), total: await countParked(runtime) };
    }),

    operation(parked.get, async ({ input }, runtime) => {
      const row = await findParked(runtime, input.id);
      return { ...toMessage(service, row), payload: row.payload.toString() };
    }),

    operation(parked.replay, async ({ input: { id } }, runtime) => {
      const error = await replay(runtime, await findParked(runtime, id));
      return { id, handled: error === null, error };
    }),

    operation(parked.discard, async ({ input }, runtime) => {
      const row = await findParked(runtime, input.id);
      await unpark(runtime, row);
      const { id, consumer, eventId } = toMessage(service, row);
      runtime.log.warn({ id, consumer, eventId }, 'The operator discarded a parked message');
      return null;
    }),
  ];
}

const findParked = (runtime: Runtime, id: string): Promise<ParkedRow> =>
  selectParked(runtime)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('parked message', id));

function toMessage(
  service: ServiceName,
  { id, consumer, payload, error, parkedAt }: ParkedRow,
): ParkedMessage {
  const event = envelopeIn(payload);
  return {
    id,
    service,
    consumer,
    eventType: event?.type ?? null,
    eventId: event?.id ?? null,
    accountId: event?.accountid ?? null,
    error,
    parkedAt: parkedAt.toISOString(),
  };
}

function envelopeIn(payload: Buffer) {
  try {
    return envelope.parse(JSON.parse(payload.toString()));
  } catch {
    return undefined;
  }
}
