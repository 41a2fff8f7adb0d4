import { addSeconds, DAY } from '@sortie/service-kit';
import { sql } from 'kysely';
import type { Context } from '../context.js';
import { beginEdit } from '../store/edit.js';
import { columnsOf, eb, kysely } from '../store/sql.js';
import { announceTriage, changeStatus, type StatusChange } from './change-status.js';

const ARCHIVE_AFTER_SECONDS = 30 * DAY;

/** Applies the passing of time. Every replica sweeps, and the target's lock settles who acts. */
export async function sweepFindings(context: Context): Promise<void> {
  const { db, clock } = context;
  const now = clock.now();
  // Counted from the last triage, so that one which was taken out of the archive by hand stays out for as long.
  const { userStatus, archivedAt, updatedAt, version } = columnsOf('targetFindings');
  const isLongFixed = sql<boolean>`
    ${userStatus} = 'fixed' AND ${archivedAt} IS NULL AND ${updatedAt} <= ${addSeconds(now, -ARCHIVE_AFTER_SECONDS)}`;

  // Not Prisma, which casts an enum in a way that hides the partial index, and this runs every few seconds.
  const targets = kysely(db).selectFrom('targetFindings').select(['accountId', 'targetId']);
  const due = await targets.where('acceptedUntil', '<=', now).union(targets.where(isLongFixed)).execute();

  for (const { accountId, targetId } of due) {
    await db.$transaction(async (tx) => {
      const edit = await beginEdit(tx, context, { accountId, targetId }, { type: 'system' });
      await kysely(tx)
        .updateTable('targetFindings')
        .set({ archivedAt: now, version: eb(version, '+', 1) })
        .where('targetId', '=', targetId)
        .where(isLongFixed)
        .execute();

      const expired = await tx.targetFinding.findMany({
        where: { targetId, acceptedUntil: { lte: now } },
        select: { id: true, presence: true },
      });
      const changes = expired.map(({ id, presence }): StatusChange =>
        presence === 'verified_fixed'
          ? { id, to: 'fixed', note: 'The risk acceptance expired, and a scan had verified the fix.' }
          : { id, to: 'open', note: 'The risk acceptance expired.' },
      );
      await changeStatus(edit, changes);
      await announceTriage(edit);
    });
  }
}
