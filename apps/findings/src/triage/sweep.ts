import { addSeconds, DAY } from '@sortie/service-kit';
import type { Context } from '../context.js';
import { announceOpenFindings } from '../counts.js';
import type { Prisma } from '../generated/client.js';
import { lockTarget } from '../locks.js';
import { changeStatus, type StatusChange } from './change-status.js';

const ARCHIVE_AFTER_SECONDS = 30 * DAY;

/** Applies the passing of time. Every replica sweeps, and the target's lock settles who acts. */
export async function sweepFindings(context: Context): Promise<void> {
  const { db, clock } = context;
  const now = clock.now();
  const hasExpired: Prisma.TargetFindingWhereInput = { acceptedUntil: { lte: now } };
  // Counted from the last triage, so that one which was taken out of the archive by hand stays out for as long.
  const isLongFixed: Prisma.TargetFindingWhereInput = {
    userStatus: 'fixed',
    archivedAt: null,
    updatedAt: { lte: addSeconds(now, -ARCHIVE_AFTER_SECONDS) },
  };

  const due = await db.targetFinding.groupBy({
    by: ['accountId', 'targetId'],
    where: { OR: [hasExpired, isLongFixed] },
  });
  for (const { accountId, targetId } of due) {
    await db.$transaction(async (tx) => {
      const target = await lockTarget(tx, { accountId, targetId });
      await tx.targetFinding.updateMany({
        where: { targetId, ...isLongFixed },
        data: { archivedAt: now, version: { increment: 1 } },
      });

      const expired = await tx.targetFinding.findMany({
        where: { targetId, ...hasExpired },
        select: { id: true, presence: true },
      });
      const changes = expired.map(({ id, presence }): StatusChange =>
        presence === 'verified_fixed'
          ? { id, to: 'fixed', note: 'The risk acceptance expired, and a scan had verified the fix.' }
          : { id, to: 'open', note: 'The risk acceptance expired.' },
      );
      await changeStatus(tx, context, target, changes, { type: 'system' });
      await announceOpenFindings(tx, context, target);
    });
  }
}
