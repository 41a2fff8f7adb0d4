import type { Operation } from '@sortie/contracts';
import { sql } from 'kysely';
import { addSeconds, DAY } from '../clock.js';
import { ServiceError } from '../errors.js';
import type { Runtime } from '../runtime.js';
import { sha256 } from '../tokens.js';
import { kyselyOn } from './kysely.js';
import type { SqlTransaction } from './pool.js';

interface KeyTables {
  'kit.idempotencyKeys': Record<'accountId' | 'operation' | 'key' | 'inputHash', string> & {
    expiresAt: Date;
    result?: unknown;
  };
}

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
  const db = kyselyOn<KeyTables>(tx);
  const identity = { accountId, operation: operation.name, key };
  const claim = { inputHash, expiresAt: addSeconds(now, DAY) };

  const reserved = await db
    .insertInto('kit.idempotencyKeys')
    .values({ ...identity, ...claim })
    .onConflict((on) =>
      on
        .columns(['accountId', 'operation', 'key'])
        .doUpdateSet(claim)
        .where('kit.idempotencyKeys.expiresAt', '<=', now),
    )
    .returning('key')
    .executeTakeFirst();

  if (!reserved) {
    const first = await db
      .selectFrom('kit.idempotencyKeys')
      .select('result')
      .where((eb) => eb.and({ ...identity, inputHash }))
      .executeTakeFirst();
    if (first) return first.result as Result;
    throw new ServiceError(
      'idempotency_key_reused',
      'This Idempotency-Key was used with another body. Use a new key.',
      [{ path: 'Idempotency-Key', message: 'Already used with another body' }],
    );
  }

  const result = await effect();
  await db
    .updateTable('kit.idempotencyKeys')
    // Not jsonb, which would reorder the reply's fields.
    .set({ result: sql`${JSON.stringify(result)}::text::json` })
    .where((eb) => eb.and(identity))
    .execute();
  return result;
}

export async function pruneIdempotencyKeys({ pool, clock }: Runtime): Promise<void> {
  await pool.query('DELETE FROM kit.idempotency_keys WHERE expires_at <= $1', [clock.now()]);
}
