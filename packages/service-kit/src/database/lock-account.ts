import type { SqlTransaction } from './pool.js';

/** For counting against a limit in a service that has no row for the account. It is held until the commit. */
export async function lockAccount(tx: SqlTransaction, accountId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${accountId}, 0))`;
}
