import { type Changes, copyFindings } from '@sortie/projection';
import { groupByNode } from '../composition/nodes.js';
import type { Tx } from '../context.js';
import { WHOLE_TARGET } from '../stored.js';

/** Copies the findings that changed, and notes which reports they are in. No text is composed until it is read. */
export async function applyChanges(tx: Tx, { targetId, findings, isFindingsOnly }: Changes, now: Date) {
  const written = await copyFindings(tx, ['id', 'targetId', 'data'], findings, (data) => ({
    id: data.id,
    targetId,
    data,
  }));
  if (isFindingsOnly && written.size === 0) return;

  const nodesChanged = () => [...groupByNode(findings.filter(({ id }) => written.has(id))).keys()];
  await tx.report.updateMany({
    where: { targetId, ...(isFindingsOnly && { nodeKey: { in: [WHOLE_TARGET, ...nodesChanged()] } }) },
    data: { revision: { increment: 1 }, revisedAt: now },
  });
}
