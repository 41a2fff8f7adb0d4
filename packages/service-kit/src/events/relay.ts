import { messageOf } from '@sortie/domain';
import { sql } from 'kysely';
import { HINT_CHANNEL, sendHint } from '../bus/hints.js';
import { rowsAs } from '../database/kysely.js';
import { listen } from '../database/listen.js';
import { StartupError } from '../errors.js';
import { repeat } from '../repeat.js';
import type { Runtime } from '../runtime.js';
import { eventTables } from '../tables.js';
import { requeueLostEvents } from './lost-events.js';
import { OUTBOX_CHANNEL } from './outbox.js';
import { ensureStream, type Stream } from './streams.js';

const BATCH_SIZE = 500;
/** The relay is woken by each commit. This pause only bounds the wait after a failure. */
const RETRY_SECONDS = 5;

/** Publishes what the outbox holds, at least once, for as long as the service runs. */
export async function relayOutbox(runtime: Runtime): Promise<void> {
  const { bus } = runtime;
  // Cleared before each check rather than after it, since NATS may be lost again while one is under way.
  let needsCheck = false;
  bus.onReconnect(() => (needsCheck = true));

  let streams = await restoreStreams(runtime).catch((error: unknown) => {
    throw new StartupError(
      `Could not set up the event streams (${messageOf(error)}): NATS needs JetStream turned on.`,
    );
  });

  const wakeUp = repeat(runtime, 'The outbox relay', RETRY_SECONDS, async (stopping) => {
    try {
      while (!stopping.aborted && bus.isConnected()) {
        if (needsCheck) {
          needsCheck = false;
          streams = await restoreStreams(runtime);
        }
        if ((await relayBatch(runtime, streams)) < BATCH_SIZE) return;
      }
    } catch (error) {
      needsCheck = true;
      throw error;
    }
  });

  bus.onReconnect(wakeUp.notify);
  listen(runtime, {
    [OUTBOX_CHANNEL]: wakeUp.notify,
    [HINT_CHANNEL]: (subject) => {
      if (subject) sendHint(bus, subject);
    },
  });
}

/** Makes sure of both streams, and queues again every event that they no longer hold. */
async function restoreStreams(runtime: Runtime): Promise<Stream[]> {
  const { bus, log, clock } = runtime;
  const checkedAt = clock.now();
  const streams = await Promise.all([ensureStream(bus, 'public'), ensureStream(bus, 'internal')]);
  for (const stream of streams) {
    const events = await requeueLostEvents(runtime, stream, checkedAt);
    if (events > 0) log.warn({ stream: stream.name, events }, 'Publishing again what the stream has lost');
  }
  return streams;
}

function relayBatch({ bus, pool, clock }: Runtime, streams: Stream[]): Promise<number> {
  const jetStream = bus.nats.jetstream();
  const transaction = eventTables(pool).transaction();
  return transaction.execute(async (tx) => {
    // Just after a burst the statistics say that few are waiting, and each batch would sort them all.
    await sql`SET LOCAL enable_sort = off`.execute(tx);
    const rows = await tx
      .selectFrom('kit.outbox')
      .select((eb) => [
        'position',
        'subject',
        eb.ref('envelope', '->>').key('id').as('id'),
        eb.cast<string>('envelope', 'text').as('json'),
      ])
      .where('relayedAt', 'is', null)
      // A large scan has a public event for each finding, so internal events go first. An index has this order.
      .orderBy((eb) => eb('subject', 'like', sql.lit('events.%')))
      .orderBy('position')
      .limit(BATCH_SIZE)
      .forUpdate()
      .skipLocked()
      .execute();
    if (rows.length === 0) return 0;

    const receipts = await Promise.all(
      rows.map(async ({ position, subject, id, json }) => {
        // The id lets JetStream drop the repeat that a crash before the commit would cause.
        const { stream, seq } = await jetStream.publish(subject, json, { msgID: id });
        return {
          position,
          stream,
          seq: String(seq),
          epoch: streams.find(({ name }) => name === stream)?.epoch,
        };
      }),
    );
    await tx
      .updateTable('kit.outbox')
      .from(rowsAs('receipt', receipts, { position: 'bigint', stream: 'text', epoch: 'text', seq: 'bigint' }))
      .set((eb) => ({
        relayedAt: clock.now(),
        streamName: eb.ref('receipt.stream'),
        streamEpoch: eb.ref('receipt.epoch'),
        streamSequence: eb.ref('receipt.seq'),
      }))
      .whereRef('kit.outbox.position', '=', 'receipt.position')
      .execute();
    return rows.length;
  });
}
