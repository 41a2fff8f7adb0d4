import { anyOf } from '../database/kysely.js';
import type { Runtime } from '../runtime.js';
import { eventTables } from '../tables.js';
import { findMessage, type Stream } from './streams.js';

const PAGE_SIZE = 500;

/** Queues again every relayed event that the stream, as it was at `readAt`, no longer holds. Returns how many. */
export async function requeueLostEvents(runtime: Runtime, stream: Stream, readAt: Date): Promise<number> {
  const { numUpdatedRows } = await eventTables(runtime.pool)
    .updateTable('kit.outbox')
    .set({ relayedAt: null })
    .where('streamName', '=', stream.name)
    .where('relayedAt', '<=', readAt)
    .where((eb) =>
      eb('streamEpoch', '<>', stream.epoch).or('streamSequence', '>', String(stream.lastSequence)),
    )
    .executeTakeFirst();
  return Number(numUpdatedRows) + (await requeueOverwritten(runtime, stream));
}

/**
 * A stream that has lost its last messages, as in a power cut, reuses their sequence numbers, perhaps for another
 * service's events. So this checks our own events, newest first, until one is still at its recorded number.
 */
async function requeueOverwritten({ bus, pool }: Runtime, { name, epoch }: Stream): Promise<number> {
  async function isOverwritten(seq: number, id: string): Promise<boolean> {
    const message = await findMessage(bus, name, seq);
    return message !== undefined && message.header.get('Nats-Msg-Id') !== id;
  }

  const db = eventTables(pool);
  const newest = db
    .selectFrom('kit.outbox')
    .select((eb) => ['position', 'streamSequence', eb.ref('envelope', '->>').key('id').as('id')])
    .where((eb) => eb.and({ streamName: name, streamEpoch: epoch }))
    .where('relayedAt', 'is not', null)
    .orderBy('streamSequence', 'desc')
    .limit(PAGE_SIZE);

  for (let count = 0; ;) {
    const lost: string[] = [];
    for (const { position, streamSequence, id } of await newest.execute()) {
      if (!(await isOverwritten(Number(streamSequence), id))) break;
      lost.push(position);
    }
    await db.updateTable('kit.outbox').set({ relayedAt: null }).where('position', '=', anyOf(lost)).execute();
    count += lost.length;
    if (lost.length < PAGE_SIZE) return count;
  }
}
