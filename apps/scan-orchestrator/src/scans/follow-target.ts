import { isDeepStrictEqual } from 'node:util';
import { rowsAs } from '@sortie/service-kit';
import { type Context, kysely, type Tx } from '../context.js';
import type { Target } from '../generated/client.js';
import { rulesOf } from '../targets/target.js';
import { cancelWaitingScans } from './cancel-scan.js';
import { claimDeadlineMover } from './deadlines.js';
import { failStrandedScans } from './fail-stranded.js';
import { WAITING } from './scan-status.js';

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
