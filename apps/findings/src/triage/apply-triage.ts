import { isOpen, type Triage } from '@sortie/contracts';
import { anyOf, invalid } from '@sortie/service-kit';
import { sql } from 'kysely';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import type { Edit } from '../store/edit.js';
import { insertTargetFindings } from '../store/insert.js';
import { APPEARANCES, withFinding } from '../store/select.js';
import { columnsOf, kysely, named } from '../store/sql.js';
import { announceTriage, changeStatus } from './change-status.js';

/** What a person asks for, by whichever route. Returns how many findings changed. */
export async function applyTriage(edit: Edit, ids: string[], triage: Triage): Promise<number> {
  const { userStatus: to, note, acceptedUntil, dueAt, archived } = triage;
  await checkTriage(edit, ids, triage);
  const changes = ids.map((id) => ({ id, to, note, acceptedUntil }));
  const changed = await changeStatus(edit, changes);
  const edited = dueAt === undefined && archived === undefined ? [] : await setDates(edit, ids, triage);
  await announceTriage(edit);
  return new Set([...changed, ...edited.map(({ id }) => id)]).size;
}

function setDates({ tx, context }: Edit, ids: string[], { dueAt: due, archived }: Triage) {
  const now = context.clock.now();
  const finding = columnsOf('targetFindings');
  const dueAt = due === undefined ? finding.dueAt : sql<Date | null>`${due}::timestamptz`;
  const archiving = sql<Date | null>`CASE WHEN ${archived} THEN coalesce(archived_at, ${now}) END`;
  const archivedAt = archived === undefined ? finding.archivedAt : archiving;
  return kysely(tx)
    .updateTable('targetFindings')
    .set({ dueAt, archivedAt, version: sql`version + 1`, updatedAt: now })
    .where('id', '=', anyOf(ids))
    .where(sql<boolean>`(due_at, archived_at) IS DISTINCT FROM (${dueAt}, ${archivedAt})`)
    .returning('id')
    .execute();
}

/**
 * The target's findings, on which a status lives, for some of a scan's. One that does not exist yet, because its
 * first scan is running or is a preview, is made with no appearance. The target must be locked.
 */
export async function targetFindingIdsOf(tx: Tx, scan: Scan, appearanceIds: string[]): Promise<string[]> {
  await insertTargetFindings(tx, scan, appearanceIds)
    .onConflict((on) => on.doNothing())
    .execute();

  const { query, finding } = withFinding(tx, APPEARANCES.where('id', '=', anyOf(appearanceIds)));
  const rows = await query
    .select(named({ id: finding.id }))
    .distinct()
    .execute();
  return rows.flatMap(({ id }) => id ?? []);
}

async function checkTriage({ tx, context }: Edit, ids: string[], triage: Triage): Promise<void> {
  const { userStatus, acceptedUntil, archived } = triage;
  if (!acceptedUntil && !archived) return;
  if (acceptedUntil && new Date(acceptedUntil) <= context.clock.now())
    throw invalid('acceptedUntil', 'Use a time in the future');

  const findings = await tx.targetFinding.findMany({
    where: { id: { in: ids } },
    select: { id: true, userStatus: true },
  });
  for (const { id, userStatus: current } of findings) {
    const status = userStatus ?? current;
    if (acceptedUntil && status !== 'accepted_risk')
      throw invalid(
        'acceptedUntil',
        `Only an accepted risk expires, and the finding ${id} would be ${status}`,
      );
    if (archived && isOpen(status))
      throw invalid(
        'archived',
        `The finding ${id} would be ${status}. Mark it as fixed, or dismiss it, first`,
      );
  }
}
