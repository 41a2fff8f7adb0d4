import { isDeepStrictEqual } from 'node:util';
import { rowsAs } from '@sortie/service-kit';
import { type Context, kysely, type Tx } from '../context.js';
import type { Prisma, Target } from '../generated/client.js';
import { refuseRunner } from '../runners/placement.js';
import { findRunner } from '../runners/runner.js';
import { rulesOf } from '../targets/target.js';
import { cancelWaitingScans } from './cancel-scan.js';
import { claimDeadlineMover } from './deadlines.js';
import { isWaiting, WAITING } from './scan-status.js';
import { lockScan } from './scan.js';
import { endScan } from './transitions.js';

/** Brings a target's waiting scans in line with its new windows, pins or archiving. The licence must be locked. */
export async function followTargetChange(tx: Tx, context: Context, before: Target, after: Target) {
  if (after.archived && !before.archived)
    await cancelWaitingScans(tx, context, { targetId: after.id, scheduleId: { not: null } });
  if (!isDeepStrictEqual(before.pinnedRunnerIds, after.pinnedRunnerIds))
    await failStrandedScans(tx, context, { targetId: after.id });
  if (isDeepStrictEqual(rulesOf(before).testingWindows, rulesOf(after).testingWindows)) return;

  const waiting = await tx.scan.findMany({
    where: { targetId: after.id, ...WAITING, stopRequestedAt: null },
    select: { id: true, deadlineAt: true },
  });
  if (waiting.length === 0) return;

  const move = claimDeadlineMover(before, after, context.clock.now());
  const moved = waiting.map(({ id, deadlineAt }) => ({ id, deadline: move(deadlineAt) }));
  await kysely(tx)
    .updateTable('scans')
    .from(rowsAs('moved', moved, { id: 'uuid', deadline: 'timestamptz' }))
    .set((eb) => ({ deadlineAt: eb.ref('moved.deadline') }))
    .whereRef('scans.id', '=', 'moved.id')
    .execute();
}

/** Fails those of the waiting scans that asked for a runner which can no longer take them. The licence must be locked. */
export async function failStrandedScans(
  tx: Tx,
  context: Context,
  among: Prisma.ScanWhereInput,
): Promise<void> {
  const waiting = await tx.scan.findMany({
    where: { AND: [among, WAITING], requestedRunnerId: { not: null }, stopRequestedAt: null },
    select: { id: true, accountId: true, requestedRunnerId: true, target: true },
  });
  for (const { id, accountId, requestedRunnerId, target } of waiting) {
    const refusal =
      requestedRunnerId && refuseRunner(await findRunner(tx, accountId, requestedRunnerId), target);
    if (!refusal) continue;
    const scan = await lockScan(tx, accountId, id);
    if (isWaiting(scan.status)) await endScan(tx, context, scan, 'failed', refusal.message);
  }
}
