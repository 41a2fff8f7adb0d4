import type { Tx } from './context.js';
import type { Scan, Target } from './generated/client.js';

export type NewScan = Pick<Scan, 'id' | 'accountId' | 'targetId' | 'engine' | 'preview'>;

// Where both are needed, the scan is locked first.

/** Held while a scan's findings are stored, reordered or settled. Makes the row on first use. */
export async function lockScan(tx: Tx, scan: NewScan): Promise<Scan> {
  await tx.$executeRaw`
    INSERT INTO scans (id, account_id, target_id, engine, preview)
    VALUES (${scan.id}::uuid, ${scan.accountId}::uuid, ${scan.targetId}::uuid, ${scan.engine}, ${scan.preview})
    ON CONFLICT (id) DO UPDATE SET engine = excluded.engine`;
  return tx.scan.findUniqueOrThrow({ where: { id: scan.id } });
}

/** Held by whatever changes a target's findings. Makes the row on first use, and raises its version. */
export async function lockTarget(
  tx: Tx,
  { accountId, targetId }: Pick<Scan, 'accountId' | 'targetId'>,
): Promise<Target> {
  await tx.$executeRaw`
    INSERT INTO targets (id, account_id, version) VALUES (${targetId}::uuid, ${accountId}::uuid, 1)
    ON CONFLICT (id) DO UPDATE SET version = targets.version + 1`;
  return tx.target.findUniqueOrThrow({ where: { id: targetId } });
}
