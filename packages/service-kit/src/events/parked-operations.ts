import { envelope, type ParkedMessage, parkedOf, type ServiceName } from '@sortie/contracts';
import { notFound } from '../errors.js';
import { handlersFor, type OperationHandler } from '../handlers.js';
import type { Runtime } from '../runtime.js';
import { PARKED_ROWS, type ParkedRow, replay, unpark } from './parked.js';

const { operation } = handlersFor<Runtime>();

/** What the operator can do with a service's parked messages. */
export function parkedOperations(service: ServiceName): OperationHandler<Runtime>[] {
  const parked = parkedOf(service);
  return [
    operation(parked.list, async ({ input: { after = '', limit } }, { pool }) => {
      const page = await pool.query<ParkedRow>(
        `SELECT * FROM ${PARKED_ROWS} WHERE id > $2 ORDER BY id LIMIT $3`,
        [service, after, limit],
      );
      const all = await pool.query<{ total: number }>(
        'SELECT count(*)::int AS total FROM kit.parked_messages',
      );
      return { messages: page.rows.map((row) => toMessage(service, row)), total: all.rows[0]?.total ?? 0 };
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

async function findParked({ name, pool }: Runtime, id: string): Promise<ParkedRow> {
  const { rows } = await pool.query<ParkedRow>(`SELECT * FROM ${PARKED_ROWS} WHERE id = $2`, [name, id]);
  if (!rows[0]) throw notFound('parked message', id);
  return rows[0];
}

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
