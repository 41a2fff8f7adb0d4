import { notFound } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import type { Target, TargetFinding } from '../generated/client.js';
import { lockTarget } from '../locks.js';

/** Locks the finding's target, once the finding is known to be that target's and that account's. */
export async function lockTargetOfFinding(
  tx: Tx,
  finding: Pick<TargetFinding, 'accountId' | 'targetId' | 'id'>,
): Promise<Target> {
  const count = await tx.targetFinding.count({ where: { ...finding, appearanceCount: { gt: 0 } } });
  if (count === 0) throw notFound('finding of this target', finding.id);
  return lockTarget(tx, finding);
}
