import type { FindingsSummary } from '@sortie/contracts';
import { asDay, SEVERITIES, type Severity, type SeverityCounts } from '@sortie/domain';
import { addSeconds, DAY } from '@sortie/service-kit';
import { sql } from 'kysely';
import type { Tx } from '../context.js';
import type { Owner } from '../ownership.js';
import { matchingFindings } from '../queries/filters.js';
import { FINDINGS } from '../store/select.js';
import { columnsOf, eb, kysely, named } from '../store/sql.js';
import { isOpenStatus } from '../store/status.js';

// The history is counted back from what is open now, so that little older than its first day is read.

const dateOf = (now: Date, daysAgo: number) => asDay(addSeconds(now, -daysAgo * DAY).toISOString());

export async function readHistory(tx: Tx, owner: Owner, openNow: SeverityCounts, now: Date, days: number) {
  const rises = await readDailyRises(tx, owner, now, days);
  const history: FindingsSummary['history'] = [];
  const open = { ...openNow };
  for (let daysAgo = 0; daysAgo < days; daysAgo++) {
    // Replicas whose clocks disagree about midnight can date a finding's closing before its reopening.
    const shown = { ...open };
    for (const severity of SEVERITIES) shown[severity] = Math.max(open[severity], 0);
    history.unshift({ date: dateOf(now, daysAgo), open: shown });
    for (const day of rises) if (day.daysAgo === daysAgo) open[day.severity] -= day.rise;
  }
  return history;
}

/** By how much the open findings of each severity rose on each of the last `days` but the first. */
function readDailyRises(tx: Tx, owner: Owner, now: Date, days: number) {
  const since = new Date(dateOf(now, days - 2));
  const findings = matchingFindings(tx, owner, { includeArchived: true }, now).selectAll();
  const { updatedAt, firstSeenAt, userStatus } = columnsOf('targetFindings');
  // Spares most findings a look at their history. Every change of status sets `updated_at`, and whatever happened to
  // an open finding before it was first seen cancels out.
  const mayHaveMoved = sql<boolean>`greatest(${updatedAt}, ${firstSeenAt}) >= ${since}
    AND (${updatedAt} > ${firstSeenAt} OR NOT ${isOpenStatus(userStatus)})`;

  // A move is first counted under the finding's present severity. Each later change of severity then shifts it to the
  // former one, from the time of the move until the time of the change.
  const rescored = FINDINGS.where('id', '=', sql.ref<string>('rescoring.findingId'));
  const shift = sql<{ at: Date; severity: Severity; rise: number }>`(VALUES
    (move.at, from_severity, move.rise), (move.at, to_severity, -move.rise),
    (changed_at, from_severity, -move.rise), (changed_at, to_severity, move.rise)
  )`.as<'shift'>(sql`shift (at, severity, rise)`);
  const shifts = eb
    .selectFrom('severityChanges as rescoring')
    .innerJoinLateral(movesOf(rescored, rescored).as('move'), (join) =>
      join.onRef('move.at', '<', 'changedAt'),
    )
    .crossJoinLateral(shift)
    .select(['shift.at', 'shift.severity', 'shift.rise'])
    .where((row) => row.and(owner))
    .where('changedAt', '>=', since);

  const daysAgo = sql<number>`greatest(${dateOf(now, 0)}::text::date - (at AT TIME ZONE 'UTC')::date, 0)`;
  return kysely(tx)
    .selectFrom(movesOf(findings, findings.where(mayHaveMoved)).unionAll(shifts).as('moves'))
    .select(['severity', ...named({ daysAgo, rise: sql<number>`sum(rise)::int` })])
    .where('at', '>=', since)
    .groupBy(['daysAgo', 'severity'])
    .execute();
}

/** A rise of 1 when each finding arrived, since all arrive open, and of -1 or 1 when one of `triaged` closed or reopened. */
function movesOf(findings: typeof FINDINGS, triaged: typeof FINDINGS) {
  const finding = columnsOf('targetFindings', 'finding');
  const change = columnsOf('statusChanges', 'change');
  // A status from the finding's first file, or set through a preview before any scan saw it, is the one it arrived with.
  const at = sql<Date>`CASE WHEN ${change.actorId} = ${finding.firstSeenScanId} THEN ${finding.firstSeenAt}
    ELSE greatest(${change.createdAt}, ${finding.firstSeenAt}) END`;
  const rise = sql<number>`CASE WHEN ${isOpenStatus(change.toStatus)} THEN 1 ELSE -1 END`;
  // `OFFSET 0` forces an index look-up, however stale the statistics are.
  const changes = eb
    .selectFrom('statusChanges')
    .selectAll()
    .where('findingId', '=', finding.id)
    .offset(sql.lit(0));
  return eb
    .selectFrom(triaged.as('finding'))
    .crossJoinLateral(changes.as('change'))
    .select(named({ at, severity: finding.severity, rise }))
    .where(isOpenStatus(change.fromStatus), '<>', isOpenStatus(change.toStatus))
    .unionAll(
      findings.clearSelect().select(['firstSeenAt as at', 'severity', sql.lit<number>(1).as('rise')]),
    );
}
