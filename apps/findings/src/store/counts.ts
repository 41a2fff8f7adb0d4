import type { OpenFindings } from '@sortie/contracts';
import { noFindings, type SeverityCounts } from '@sortie/domain';
import type { Tx } from '../context.js';
import type { Target } from '../generated/client.js';

export async function countBySeverity(tx: Tx, scanId: string): Promise<SeverityCounts> {
  const counts = noFindings();
  for (const { severity, _count } of await tx.scanFinding.groupBy({
    by: ['severity'],
    where: { scanId },
    _count: true,
  })) {
    counts[severity] = _count;
  }
  return counts;
}

/** The target must be locked, which ties the count to its version. */
export async function countOpenFindings(tx: Tx, { id: targetId, version }: Target): Promise<OpenFindings> {
  const { _sum } = await tx.findingTally.aggregate({
    where: { targetId, isArchived: false, userStatus: { in: ['open', 'in_progress'] } },
    _sum: { count: true },
  });
  return { targetId, version, count: _sum.count ?? 0 };
}
