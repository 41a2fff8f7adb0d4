import type { OpenFindings } from '@sortie/contracts';
import { countSeverities, type SeverityCounts } from '@sortie/domain';
import type { Tx } from '../context.js';
import type { Edit } from './edit.js';

export async function countBySeverity(tx: Tx, scanId: string): Promise<SeverityCounts> {
  const groups = await tx.scanFinding.groupBy({ by: ['severity'], where: { scanId }, _count: true });
  return countSeverities(groups.map(({ severity, _count: count }) => ({ severity, count })));
}

/** The target's lock ties the count to its version. */
export async function countOpenFindings({
  tx,
  target: { id: targetId, version },
}: Edit): Promise<OpenFindings> {
  const { _sum } = await tx.findingTally.aggregate({
    where: { targetId, isArchived: false, userStatus: { in: ['open', 'in_progress'] } },
    _sum: { count: true },
  });
  return { targetId, version, count: _sum.count ?? 0 };
}
