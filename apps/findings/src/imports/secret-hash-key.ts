import { randomBytes } from 'node:crypto';
import type { Context } from '../context.js';
import { kysely } from '../store/sql.js';

/** Made before an account's first file is read, and never changed: every leaked secret would become a new finding. */
export async function secretHashKeyOf({ db }: Context, accountId: string): Promise<Uint8Array> {
  const stored = await db.secretHashKey.findUnique({ where: { accountId } });
  if (stored) return stored.key;

  // Of two first imports at once, the second gets the first's.
  const { key } = await kysely(db)
    .insertInto('secretHashKeys')
    .values({ accountId, key: randomBytes(32) })
    .onConflict((on) => on.column('accountId').doUpdateSet({ accountId }))
    .returning('key')
    .executeTakeFirstOrThrow();
  return key;
}
