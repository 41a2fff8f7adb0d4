import type { EventType } from '@sortie/contracts';
import { messageOf, toStorable } from '@sortie/domain';
import type { EventHandler } from '../handlers.js';
import type { Runtime } from '../runtime.js';
import { sha256 } from '../tokens.js';
import { consumerNameOf, deliver } from './deliver.js';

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
  await pool.query(
    `INSERT INTO kit.parked_messages (consumer, payload_hash, payload, error, parked_at) VALUES ($1, $2, $3, $4, $5)
     ON CONFLICT (consumer, payload_hash) DO UPDATE SET error = excluded.error`,
    [consumer, payloadHash, Buffer.from(payload), toStorable(messageOf(error), 4000), clock.now()],
  );
  log.error({ consumer, err: error }, 'Parked a message that keeps failing');
}

/** Tries every parked message once more. Those that still fail stay parked. */
export async function replayParked<Context extends Runtime>(
  context: Context,
  handlers: EventHandler<Context>[],
) {
  const { name, pool } = context;
  for (const handler of handlers) {
    const consumer = consumerNameOf(name, handler.event);
    const { rows } = await pool.query<{ payload: Buffer; hash: string }>(
      'SELECT payload, payload_hash AS hash FROM kit.parked_messages WHERE consumer = $1 ORDER BY parked_at',
      [consumer],
    );
    for (const { payload, hash } of rows) {
      await deliver(context, handler, payload).then(
        () =>
          pool.query('DELETE FROM kit.parked_messages WHERE (consumer, payload_hash) = ($1, $2)', [
            consumer,
            hash,
          ]),
        (error: unknown) => park(context, handler.event, payload, error),
      );
    }
  }
}
