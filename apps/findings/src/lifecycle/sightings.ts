import { type Expression, type NotNull, sql, type SqlBool } from 'kysely';
import { announceReopened, announceSightings } from '../feed/alerts.js';
import type { Change } from '../generated/client.js';
import { withFileHistory } from '../imports/file-history.js';
import { recordTrackerIds } from '../imports/tracker-ids.js';
import { appearancesIn, withFinding } from '../store/select.js';
import { allOf, COUNT, countWhere, eb, insertFrom, kysely, named } from '../store/sql.js';
import { hasNotAppeared, isFixedInFile, statusInFile, takesFileTriage } from '../store/status.js';
import { changeStatus } from '../triage/change-status.js';
import { addAppearances, undoesFix } from './appearances.js';
import type { Settling } from './settling.js';

/** Settles what a scan found. A sighting is evidence however its scan ended. */
export async function settleSightings(settling: Settling) {
  const { scan, file, mayChangeStatus } = settling;
  const { total, unknown, closed, regressedIds, undismissedIds, worseIds } = await recordVerdicts(settling);
  const reopened = regressedIds.length + undismissedIds.length;

  if (!scan.preview && total > 0) {
    await addAppearances(settling);
    if (file) await recordTrackerIds(settling);
    const note = 'Found again after the fix.';
    const reopening = regressedIds.map((id) => ({ id, to: 'open' as const, note }));
    if (mayChangeStatus) await changeStatus(settling, reopening);
    // Of a repeated file's triage, only the end of a dismissal is not withheld.
    if (file) await withFileHistory(settling, () => applyFileTriage(settling));
    if (mayChangeStatus) await announceSightings(settling, worseIds);
    await announceReopened(settling, undismissedIds);
  }
  return { new: unknown, seenAgain: total - unknown, reopened, closed };
}

async function recordVerdicts(settling: Settling) {
  const { tx, scan } = settling;
  const { query, finding, appearance } = withFinding(tx, appearancesIn(scan.id));
  const isFixed = isFixedInFile(appearance);
  const sightings = named({
    appearanceId: appearance.id,
    findingId: finding.id,
    userStatus: finding.userStatus,
    isFixed,
    isUnknown: hasNotAppeared(finding),
    isBack: allOf(undoesFix(finding, appearance, settling), eb.not(isFixed)),
    isClosed: allOf(isFixed, eb(finding.doneAt, 'is', null), takesFileTriage(finding, appearance)),
    isUndismissed: eb(statusInFile(appearance), '=', 'open'),
    isWorse: allOf(eb(appearance.severity, '<', finding.severity), eb(appearance.severity, '<=', 'high')),
  });
  const idsWhere = (id: Expression<string | null>, condition: Expression<SqlBool>) =>
    sql<string[]>`coalesce(json_agg(DISTINCT ${id}) FILTER (WHERE ${condition}), '[]')`;

  return kysely(tx)
    .with('sightings', () => query.select(sightings))
    .with('recorded', (db) =>
      insertFrom(tx, 'verdicts', db.selectFrom('sightings'), (row) => ({
        scanId: scan.id,
        appearanceId: row.ref('appearanceId'),
        change: sql<Change>`CASE
          WHEN ${row.ref('isFixed')} THEN 'not_retested' WHEN ${row.ref('isUnknown')} THEN 'new'
          WHEN ${row.ref('isBack')} THEN 'regressed' ELSE 'still_present'
        END::change`,
        reason: sql<'fixed_in_file' | null>`CASE WHEN ${row.ref('isFixed')} THEN 'fixed_in_file' END`,
      })),
    )
    .selectFrom('sightings')
    .select((row) =>
      named({
        total: COUNT,
        unknown: countWhere(row.ref('isUnknown')),
        closed: countWhere(allOf(row.ref('isClosed'), eb.not(row.ref('isUnknown')))),
        /** The `fixed` findings that came back. */
        regressedIds: idsWhere(
          row.ref('findingId'),
          allOf(row.ref('isBack'), eb(row.ref('userStatus'), '=', 'fixed')),
        ),
        /** The findings that a file dismissed, and this one does not. */
        undismissedIds: idsWhere(row.ref('findingId'), row.ref('isUndismissed')),
        /** The appearances that rose to critical or high. */
        worseIds: idsWhere(row.ref('appearanceId'), row.ref('isWorse')),
      }),
    )
    .executeTakeFirstOrThrow();
}

async function applyFileTriage(settling: Settling): Promise<void> {
  const { query, finding, appearance } = withFinding(settling.tx, appearancesIn(settling.scan.id));
  const hasOtherStatus = eb(statusInFile(appearance), '<>', finding.userStatus);
  // A file that gives no expiry may only lack the column, so it takes none away.
  const expiry = sql<Date | null>`(${appearance.fileTriage}->>'acceptedUntil')::timestamptz`;
  const hasOtherExpiry = sql<boolean>`(${expiry} IS NOT NULL AND ${expiry} IS DISTINCT FROM ${finding.acceptedUntil})`;
  const rows = await query
    .select(named({ id: finding.id, triage: appearance.fileTriage, userStatus: finding.userStatus }))
    .where(eb.or([hasOtherStatus, hasOtherExpiry]))
    .where(takesFileTriage(finding, appearance))
    .$narrowType<{ id: NotNull; triage: NotNull }>()
    .execute();

  const changes = rows.map(({ id, userStatus, triage: { status, note, acceptedUntil } }) =>
    // An expiry alone is no new decision, and so ends no review.
    status === userStatus
      ? { id, acceptedUntil, note: note ?? 'The imported file gives it this expiry.' }
      : { id, to: status, acceptedUntil, note: note ?? 'The imported file gives it this status.' },
  );
  await changeStatus(settling, changes);
}
