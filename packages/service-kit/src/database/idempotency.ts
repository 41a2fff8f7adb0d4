import type { Operation } from '@sortie/contracts';
import { addSeconds, DAY } from '../clock.js';
import { ServiceError } from '../errors.js';
import type { Runtime } from '../runtime.js';
import { sha256 } from '../tokens.js';
import type { SqlTransaction } from './pool.js';

interface KeyedRequest {
  operation: Operation;
  accountId: string;
  key: string | undefined;
  /** As the contract parsed it, which gives its fields one order. */
  input: unknown;
  now: Date;
}

/**
 * Runs `effect` once for a key, and replays its result for 24 hours. The key commits with the effect,
 * so a refused request does not use it up, and a concurrent repeat waits on the first one's row.
 */
export async function idempotently<Result>(
  tx: SqlTransaction,
  { operation, accountId, key, input, now }: KeyedRequest,
  effect: () => Promise<Result>,
): Promise<Result> {
  if (key === undefined) return effect();
  const inputHash = sha256(JSON.stringify(input));

  const reserved = await tx.$executeRaw`
    INSERT INTO kit.idempotency_keys AS stored (account_id, operation, key, input_hash, expires_at)
    VALUES (${accountId}::uuid, ${operation.name}, ${key}, ${inputHash}, ${addSeconds(now, DAY)})
    ON CONFLICT (account_id, operation, key) DO UPDATE
      SET input_hash = excluded.input_hash, expires_at = excluded.expires_at
      WHERE stored.expires_at <= ${now}`;

  if (reserved === 0) {
    const [first] = await tx.$queryRaw<{ result: Result }[]>`
      SELECT result FROM kit.idempotency_keys
      WHERE (account_id, operation, key, input_hash) = (${accountId}::uuid, ${operation.name}, ${key}, ${inputHash})`;
    if (first) return first.result;
    throw new ServiceError(
      'idempotency_key_reused',
      'This Idempotency-Key was used with another body. Use a new key.',
      [{ path: 'Idempotency-Key', message: 'Already used with another body' }],
    );
  }

  const result = await effect();
  await tx.$executeRaw`
    UPDATE kit.idempotency_keys SET result = ${JSON.stringify(result)}::text::json
    WHERE (account_id, operation, key) = (${accountId}::uuid, ${operation.name}, ${key})`;
  return result;
}

export async function pruneIdempotencyKeys({ pool, clock }: Runtime): Promise<void> {
  await pool.query('DELETE FROM kit.idempotency_keys WHERE expires_at <= $1', [clock.now()]);
}
