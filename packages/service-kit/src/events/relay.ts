import { messageOf } from '@sortie/domain';
import { HINT_CHANNEL, sendHint } from '../bus/hints.js';
import { listen } from '../database/listen.js';
import { inTransaction } from '../database/pool.js';
import { StartupError } from '../errors.js';
import { repeat } from '../repeat.js';
import type { Runtime } from '../runtime.js';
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

  let isNotified = false;
  const wakeUp = repeat(runtime, 'The outbox relay', RETRY_SECONDS, async (stopping) => {
    try {
      while (!stopping.aborted && bus.isConnected()) {
        if (needsCheck) {
          needsCheck = false;
          streams = await restoreStreams(runtime);
        }
        if (!isNotified && !(await hasWaiting(runtime))) return;
        isNotified = false;
        if ((await relayBatch(runtime, streams)) < BATCH_SIZE) return;
      }
    } catch (error) {
      needsCheck = true;
      throw error;
    }
  });

  bus.onReconnect(wakeUp.notify);
  listen(runtime, {
    [OUTBOX_CHANNEL]: () => {
      isNotified = true;
      wakeUp.notify();
    },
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

/** Spares an idle service the four statements of an empty batch. */
async function hasWaiting({ pool }: Runtime): Promise<boolean> {
  const { rows } = await pool.query(
    `SELECT FROM kit.outbox WHERE relayed_at IS NULL ORDER BY subject LIKE 'events.%', position LIMIT 1`,
  );
  return rows.length > 0;
}

async function relayBatch({ bus, pool, clock }: Runtime, streams: Stream[]): Promise<number> {
  const jetStream = bus.nats.jetstream();
  const client = await pool.connect();
  try {
    return await inTransaction(client, async () => {
      // Just after a burst the statistics say that few are waiting, and each batch would sort them all.
      await client.query('SET LOCAL enable_sort = off');
      // A large scan has a public event for each finding, and the event that completes it must not wait for those.
      const { rows } = await client.query<{
        position: string;
        subject: string;
        id: string;
        envelope: string;
      }>(
        `SELECT position, subject, envelope ->> 'id' AS id, envelope::text FROM kit.outbox WHERE relayed_at IS NULL
         ORDER BY subject LIKE 'events.%', position LIMIT ${BATCH_SIZE} FOR UPDATE SKIP LOCKED`,
      );
      if (rows.length === 0) return 0;

      const receipts = await Promise.all(
        rows.map(async ({ position, subject, id, envelope }) => {
          // The id lets JetStream drop the repeat that a crash before the commit below would cause.
          const { stream, seq } = await jetStream.publish(subject, envelope, { msgID: id });
          return { position, stream, seq, epoch: streams.find(({ name }) => name === stream)?.epoch };
        }),
      );
      await client.query(
        `UPDATE kit.outbox
         SET relayed_at = $2, stream_name = receipt.stream, stream_epoch = receipt.epoch, stream_sequence = receipt.seq
         FROM json_to_recordset($1) AS receipt (position bigint, stream text, epoch text, seq bigint)
         WHERE outbox.position = receipt.position`,
        [JSON.stringify(receipts), clock.now()],
      );
      return rows.length;
    });
  } finally {
    client.release();
  }
}
