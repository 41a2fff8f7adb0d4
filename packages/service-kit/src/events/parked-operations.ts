import { envelope, type ParkedMessage, parkedOf, type ServiceName } from '@sortie/contracts';
import { notFound } from '../errors.js';
import { handlersFor, type OperationHandler } from '../handlers.js';
import type { Runtime } from '../runtime.js';
import { countParked, type ParkedRow, replay, selectParked, unpark } from './parked.js';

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
