import type { TargetHead } from '@sortie/contracts';
import { kyselyOn, type Rewrite, type Runtime, type SqlTransaction } from '@sortie/service-kit';
import type { FollowedTarget } from './projection.js';

/** How far a service has followed a target. Each service with a projection has these in its own table `targets`. */
export interface Position {
  id: string;
  accountId: string;
  domain: string;
  archived: boolean;
  scanNumber: number;
  findingsVersion: number;
  profileVersion: number;
  /** The version that the service's copy of the findings has. Zero while they must all be fetched, as after a scan. */
  copiedVersion: number;
  /** It was followed before an upgrade that masked its findings, and `maskOldCopies` has yet to be called for it. */
  hasOldCopies: boolean;
}

/** `db` is the service's Prisma client. */
export type Service<Tx = SqlTransaction> = Runtime & {
  db: SqlTransaction & { $transaction: (work: (tx: Tx) => Promise<boolean>) => Promise<boolean> };
};

export const positionsIn: typeof kyselyOn<{ targets: Position }> = kyselyOn;

export const readPosition = (db: SqlTransaction, targetId: string): Promise<Position | undefined> =>
  positionsIn(db).selectFrom('targets').selectAll().where('id', '=', targetId).executeTakeFirst();

/** Has each target's copies masked before they are next served, which must wait for the findings service. */
export const FLAG_OLD_COPIES: Rewrite = {
  name: 'flag_old_copies',
  async nextBatch(db) {
    await db.withTables<{ targets: Position }>().updateTable('targets').set({ hasOldCopies: true }).execute();
    return undefined;
  },
};

export const isBehind = (position: Position | undefined, head: TargetHead, target: FollowedTarget): boolean =>
  !position || position.findingsVersion < head.version || position.profileVersion < target.version;

export const isAhead = (position: Position, head: TargetHead, target: FollowedTarget): boolean =>
  position.scanNumber > head.scanNumber ||
  position.findingsVersion > head.version ||
  position.profileVersion > target.version;

export async function claimScan(
  tx: SqlTransaction,
  { id, accountId, domain, archived }: FollowedTarget,
  scanNumber: number,
): Promise<boolean> {
  const next = { scanNumber, copiedVersion: 0 };
  const unfollowed = { findingsVersion: 0, profileVersion: 0, hasOldCopies: false };
  const { numInsertedOrUpdatedRows } = await positionsIn(tx)
    .insertInto('targets')
    .values({ id, accountId, domain, archived, ...unfollowed, ...next })
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet(next)
        .where('targets.scanNumber', '=', scanNumber - 1),
    )
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

/** The changes were fetched since one version, so they complete any copy from that version up to the head's. */
export async function claimChanges(
  tx: SqlTransaction,
  { id, domain, archived, version: profileVersion }: FollowedTarget,
  { scanNumber, version }: TargetHead,
  changedSince: number,
): Promise<boolean> {
  const { numUpdatedRows } = await positionsIn(tx)
    .updateTable('targets')
    .set({ domain, archived, profileVersion, findingsVersion: version, copiedVersion: version })
    .where((eb) => eb.and({ id, scanNumber }))
    .where('copiedVersion', '>=', changedSince)
    .where('findingsVersion', '<=', version)
    .where('profileVersion', '<=', profileVersion)
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
}
