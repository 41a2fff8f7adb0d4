import { routes } from '@sortie/contracts';
import { notFound } from '@sortie/service-kit';
import { operation, type Tx } from '../context.js';
import { findOwnScan } from '../ownership.js';
import { beginEdit } from '../store/edit.js';
import { applyTriage, targetFindingIdsOf } from './apply-triage.js';

export const setFindingStatus = operation(routes.findings.setStatus, async ({ input, caller }, context) => {
  const { scanId, findingId, ...triage } = input;
  const scan = await findOwnScan(context, caller, scanId);
  const finding = await findAppearance(context.db, scanId, findingId);
  if (!scan || !finding) throw notFound('finding of this scan', findingId);

  const triaged = await context.db.$transaction(async (tx) => {
    const edit = await beginEdit(tx, context, scan, caller.actor);
    const ids = await targetFindingIdsOf(tx, scan, [finding.id]);
    await applyTriage(edit, ids, triage);
    return tx.targetFinding.findFirstOrThrow({ where: { id: { in: ids } } });
  });

  const updatedAt = new Date(Math.max(+finding.updatedAt, +triaged.updatedAt)).toISOString();
  return { finding: { id: findingId, userStatus: triaged.userStatus, updatedAt } };
});

/** Takes the target's id for a finding too, since compliance and the target's list give that one beside a scan's id. */
async function findAppearance(db: Tx, scanId: string, id: string) {
  const known = await db.targetFinding.findUnique({
    where: { id },
    select: { targetId: true, fingerprint: true },
  });
  return db.scanFinding.findFirst({
    where: { scanId, OR: [{ id }, ...(known ? [known] : [])] },
    select: { id: true, updatedAt: true },
  });
}
