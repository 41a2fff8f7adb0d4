import type { TargetCopy } from '@sortie/contracts';
import { kysely, type Tx } from '../context.js';
import type { Target } from '../generated/client.js';

// Both of these make the target's row if there is none, and lock it. It is locked before any of its schedules.

/** Moves the copy to a higher version, and never back. */
export async function copyTarget(
  tx: Tx,
  accountId: string,
  { targetId, domain, version }: TargetCopy,
): Promise<Target> {
  await kysely(tx)
    .insertInto('targets')
    .values({ id: targetId, accountId, domain, version })
    .onConflict((row) =>
      row.column('id').doUpdateSet({ domain, version }).where('targets.version', '<', version),
    )
    .execute();
  return tx.target.findUniqueOrThrow({ where: { id: targetId } });
}

/** Only a target that has no scans can be deleted, so its schedules have nothing to withdraw. */
export async function forgetTarget(tx: Tx, accountId: string, targetId: string): Promise<void> {
  await kysely(tx)
    .insertInto('targets')
    .values({ id: targetId, accountId, domain: '', version: 0, deleted: true })
    .onConflict((row) => row.column('id').doUpdateSet({ domain: '', deleted: true }))
    .execute();
  await tx.schedule.deleteMany({ where: { targetId } });
}
