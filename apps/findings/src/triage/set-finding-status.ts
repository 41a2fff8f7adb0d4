import { events, routes } from '@sortie/contracts';
import { notFound } from '@sortie/service-kit';
import { operation } from '../context.js';
import { countOpenFindings } from '../counts.js';
import { lockTarget } from '../locks.js';
import { findOwnScan } from '../ownership.js';
import { insertTargetFindings } from '../target-findings.js';
import { changeStatus } from './change-status.js';

export const setFindingStatus = operation(routes.findings.setStatus, async ({ input, caller }, context) => {
  const { db, outbox } = context;
  const scan = await findOwnScan(context, caller, input.scanId);
  const finding = await db.scanFinding.findUnique({
    where: { id: input.findingId, scanId: input.scanId },
    select: { id: true, fingerprint: true, updatedAt: true },
  });
  if (!scan || !finding) throw notFound('finding of this scan', input.findingId);

  const triaged = await db.$transaction(async (tx) => {
    const target = await lockTarget(tx, scan);
    // The status lives on the target's finding, which does not exist yet while its first scan is running.
    await tx.$executeRaw`${insertTargetFindings(scan, 0)} AND id = ${finding.id}::uuid ON CONFLICT DO NOTHING`;

    const where = { targetId_fingerprint: { targetId: target.id, fingerprint: finding.fingerprint } };
    const { id } = await tx.targetFinding.findUniqueOrThrow({ where });
    await changeStatus(tx, context, target, [id], input.userStatus, {
      type: 'api_key',
      id: caller.keyId,
      name: caller.keyName,
    });
    await outbox.add(tx, target.accountId, events.openFindingsCounted, [await countOpenFindings(tx, target)]);
    return tx.targetFinding.findUniqueOrThrow({ where });
  });

  const updatedAt = new Date(Math.max(+finding.updatedAt, +triaged.updatedAt)).toISOString();
  return { finding: { id: finding.id, userStatus: triaged.userStatus, updatedAt } };
});
