import { type EventType, PARKED_ID_DIGITS } from '@sortie/contracts';
import { messageOf, toStorable } from '@sortie/domain';
import { z } from 'zod';
import { isOutage } from '../refusal.js';
import type { Runtime } from '../runtime.js';
import { sha256 } from '../tokens.js';
import { consumerNameOf } from './deliver.js';

export interface ParkedRow {
  id: string;
  consumer: string;
  hash: string;
  payload: Buffer;
  error: string;
  parkedAt: Date;
}

/** The table, with an id for each row. `$1` is the service's name. */
export const PARKED_ROWS = `(
  SELECT $1 || '-' || left(encode(sha256((consumer || payload_hash)::bytea), 'hex'), ${PARKED_ID_DIGITS}) COLLATE "C" AS id,
    consumer, payload_hash AS hash, payload, error, parked_at AS "parkedAt"
  FROM kit.parked_messages
) AS parked`;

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
  await pool.query(
    `INSERT INTO kit.parked_messages (consumer, payload_hash, payload, error, parked_at) VALUES ($1, $2, $3, $4, $5)
     ON CONFLICT (consumer, payload_hash) DO UPDATE SET error = excluded.error`,
    [consumer, payloadHash, Buffer.from(payload), reasonOf(error), clock.now()],
  );
  log.error({ consumer, err: error }, 'Parked a message that keeps failing');
}

export async function unpark({ pool }: Runtime, { consumer, hash }: ParkedRow): Promise<void> {
  await pool.query('DELETE FROM kit.parked_messages WHERE (consumer, payload_hash) = ($1, $2)', [
    consumer,
    hash,
  ]);
}

/** Tries a parked message once more. Returns why it stays parked, or null if it was handled. */
export async function replay(runtime: Runtime, row: ParkedRow): Promise<string | null> {
  const { consumers, pool, log } = runtime;
  const { consumer, hash, payload } = row;
  const deliver = consumers.get(consumer);
  if (!deliver) return 'The service no longer handles this type of event, so the message can be discarded.';

  try {
    await deliver(payload);
  } catch (error) {
    const reason = reasonOf(error);
    // An outage is not why the message fails, so the stored reason is kept.
    if (isOutage(error)) return reason;
    await pool.query('UPDATE kit.parked_messages SET error = $3 WHERE (consumer, payload_hash) = ($1, $2)', [
      consumer,
      hash,
      reason,
    ]);
    log.error({ consumer, err: error }, 'A parked message still fails');
    return reason;
  }
  await unpark(runtime, row);
  return null;
}

export async function replayParked(runtime: Runtime): Promise<void> {
  const { name, pool } = runtime;
  const { rows } = await pool.query<ParkedRow>(`SELECT * FROM ${PARKED_ROWS} ORDER BY "parkedAt"`, [name]);
  for (const row of rows) await replay(runtime, row);
}

/** A schema's own message is its issues as JSON, which no list could show. */
function reasonOf(error: unknown): string {
  const reason =
    error instanceof z.ZodError
      ? error.issues.map(({ path, message }) => `${path.join('.') || 'The message'}: ${message}`).join('; ')
      : messageOf(error);
  return toStorable(reason, MAX_ERROR_LENGTH);
}
