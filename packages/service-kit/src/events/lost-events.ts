import type { Runtime } from '../runtime.js';
import { findMessage, type Stream } from './streams.js';

const PAGE_SIZE = 500;

/** Queues again every relayed event that the stream, as it was at `readAt`, no longer holds. Returns how many. */
export async function requeueLostEvents(runtime: Runtime, stream: Stream, readAt: Date): Promise<number> {
  const { rowCount } = await runtime.pool.query(
    `UPDATE kit.outbox SET relayed_at = NULL
     WHERE stream_name = $1 AND relayed_at <= $4 AND (stream_epoch <> $2 OR stream_sequence > $3)`,
    [stream.name, stream.epoch, stream.lastSequence, readAt],
  );
  return (rowCount ?? 0) + (await requeueOverwritten(runtime, stream));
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

  for (let count = 0; ;) {
    const { rows } = await pool.query<{ position: string; sequence: string; id: string }>(
      `SELECT position, stream_sequence AS sequence, envelope ->> 'id' AS id FROM kit.outbox
       WHERE (stream_name, stream_epoch) = ($1, $2) AND relayed_at IS NOT NULL
       ORDER BY stream_sequence DESC LIMIT ${PAGE_SIZE}`,
      [name, epoch],
    );
    const lost: string[] = [];
    for (const { position, sequence, id } of rows) {
      if (!(await isOverwritten(Number(sequence), id))) break;
      lost.push(position);
    }
    await pool.query('UPDATE kit.outbox SET relayed_at = NULL WHERE position = ANY ($1)', [lost]);
    count += lost.length;
    if (lost.length < PAGE_SIZE) return count;
  }
}
