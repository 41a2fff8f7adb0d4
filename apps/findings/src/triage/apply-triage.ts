import { isOpen, type Principal, type Triage } from '@sortie/contracts';
import { anyOf, invalid } from '@sortie/service-kit';
import { sql } from 'kysely';
import type { Context, Tx } from '../context.js';
import type { Scan, Target } from '../generated/client.js';
import { insertTargetFindings } from '../store/insert.js';
import { APPEARANCES, withFinding } from '../store/select.js';
import { columnsOf, eb, kysely, named } from '../store/sql.js';
import { announceTriage, changeStatus } from './change-status.js';
import { dueDaysOf } from './due-days.js';

/** What a person asks for, by whichever route. Returns how many findings changed. The target must be locked. */
export async function applyTriage(
  tx: Tx,
  context: Context,
  target: Target,
  { ids, caller, triage }: { ids: string[]; caller: Principal; triage: Triage },
): Promise<number> {
  const { userStatus, note, acceptedUntil, dueAt, archived } = triage;
  const now = context.clock.now();
  await checkTriage(tx, ids, triage, now);

  const changed = new Set(
    await changeStatus(
      tx,
      context,
      target,
      ids.map((id) => ({ id, to: userStatus, note, acceptedUntil })),
      caller.actor,
    ),
  );

  const finding = columnsOf('targetFindings');
  const wanted = {
    dueAt: dueAt === undefined ? finding.dueAt : sql<Date | null>`${dueAt}::timestamptz`,
    archivedAt:
      archived === undefined
        ? finding.archivedAt
        : sql<Date | null>`CASE WHEN ${archived} THEN coalesce(${finding.archivedAt}, ${now}) END`,
  };
  const edited = await kysely(tx)
    .updateTable('targetFindings')
    .set({ ...wanted, version: eb(finding.version, '+', 1), updatedAt: now })
    .where('id', '=', anyOf(ids))
    .where(
      sql<boolean>`(${finding.dueAt}, ${finding.archivedAt}) IS DISTINCT FROM (${wanted.dueAt}, ${wanted.archivedAt})`,
    )
    .returning('id')
    .execute();
  for (const { id } of edited) changed.add(id);

  await announceTriage(tx, context, target);
  return changed.size;
}

/**
 * The target's findings, on which a status lives, for some of a scan's. One that does not exist yet, because its
 * first scan is running or is a preview, is made with no appearance. The target must be locked.
 */
export async function targetFindingIdsOf(tx: Tx, scan: Scan, appearanceIds: string[]): Promise<string[]> {
  const dueDays = await dueDaysOf(tx, scan.accountId);
  await insertTargetFindings(tx, scan, { appearanceCount: 0, dueDays }, ({ id, counterpart }) =>
    eb(id, '=', anyOf(appearanceIds)).and(counterpart, 'is', null),
  )
    .onConflict((on) => on.doNothing())
    .execute();

  const { query, finding } = withFinding(tx, APPEARANCES.where('id', '=', anyOf(appearanceIds)));
  const rows = await query
    .select(named({ id: finding.id }))
    .distinct()
    .execute();
  return rows.flatMap(({ id }) => id ?? []);
}

async function checkTriage(
  tx: Tx,
  ids: string[],
  { userStatus, acceptedUntil, archived }: Triage,
  now: Date,
) {
  if (!acceptedUntil && !archived) return;
  if (acceptedUntil && new Date(acceptedUntil) <= now)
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
