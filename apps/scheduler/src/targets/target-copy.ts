import type { TargetCopy } from '@sortie/contracts';
import type { Tx } from '../context.js';
import type { Target } from '../generated/client.js';

// Both of these make the target's row if there is none, and lock it. It is locked before any of its schedules.

/** Moves the copy to a higher version, and never back. */
export async function copyTarget(
  tx: Tx,
  accountId: string,
  { targetId, domain, version }: TargetCopy,
): Promise<Target> {
  await tx.$executeRaw`
    INSERT INTO targets (id, account_id, domain, version)
    VALUES (${targetId}::uuid, ${accountId}::uuid, ${domain}, ${version})
    ON CONFLICT (id) DO UPDATE SET domain = excluded.domain, version = excluded.version
      WHERE targets.version < excluded.version`;
  return tx.target.findUniqueOrThrow({ where: { id: targetId } });
}

/** Only a target that has no scans can be deleted, so its schedules have nothing to withdraw. */
export async function forgetTarget(tx: Tx, accountId: string, targetId: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO targets (id, account_id, domain, version, deleted)
    VALUES (${targetId}::uuid, ${accountId}::uuid, '', 0, true)
    ON CONFLICT (id) DO UPDATE SET domain = '', deleted = true`;
  await tx.schedule.deleteMany({ where: { targetId } });
}
