import type { FindingsSummary } from '@sortie/contracts';
import { asDay, SEVERITIES, type Severity, type SeverityCounts } from '@sortie/domain';
import { addSeconds, DAY } from '@sortie/service-kit';
import { Prisma } from '../generated/client.js';
import { isOpenStatus } from '../reading/fragments.js';

// The history is counted back from what is open now, so that nothing older than its first day is read.

/** By how much the number of open findings rose during one day. */
export interface DailyChange {
  daysAgo: number;
  severity: Severity;
  rise: number;
}

const dateOf = (now: Date, daysAgo: number) => asDay(addSeconds(now, -daysAgo * DAY).toISOString());

/**
 * When `change` took effect. A status that came in the finding's first file, or was set through a preview before
 * any scan had seen it, is the one that it arrived with.
 */
const CHANGED_AT = Prisma.sql`
  CASE WHEN change.actor_id = known.first_seen_scan_id THEN known.first_seen_at
  ELSE greatest(change.created_at, known.first_seen_at) END`;

/**
 * Spares most findings a look at their history. Every change of status sets `updated_at`, and whatever happened to
 * an open finding before it was first seen cancels out.
 */
const mayHaveMoved = (since: Date) => Prisma.sql`
  greatest(updated_at, first_seen_at) >= ${since} AND (updated_at > first_seen_at OR NOT ${isOpenStatus('user_status')})`;

/** Selects the `DailyChange`s among `findings` after the first of the last `days`. Every finding arrives open. */
export function dailyChanges(findings: Prisma.Sql, now: Date, days: number): Prisma.Sql {
  const since = new Date(dateOf(now, days - 2));
  // `OFFSET 0` forces an index look-up, however stale the statistics are.
  return Prisma.sql`
    SELECT
      greatest(${dateOf(now, 0)}::text::date - (at AT TIME ZONE 'UTC')::date, 0) AS "daysAgo", severity, sum(rise) AS rise
    FROM (
      SELECT first_seen_at AS at, severity, 1 AS rise FROM ${findings}
      UNION ALL
      SELECT ${CHANGED_AT}, known.severity, CASE WHEN ${isOpenStatus('to_status')} THEN 1 ELSE -1 END
      FROM (SELECT * FROM ${findings} AND ${mayHaveMoved(since)}) AS known,
        LATERAL (SELECT * FROM status_changes WHERE finding_id = known.id OFFSET 0) AS change
      WHERE ${isOpenStatus('from_status')} <> ${isOpenStatus('to_status')}
    ) AS moves
    WHERE at >= ${since} GROUP BY 1, 2`;
}

export function historyOf(
  openNow: SeverityCounts,
  changes: DailyChange[],
  now: Date,
  days: number,
): FindingsSummary['history'] {
  const history: FindingsSummary['history'] = [];
  const open = { ...openNow };
  for (let daysAgo = 0; daysAgo < days; daysAgo++) {
    history.unshift({ date: dateOf(now, daysAgo), open: notBelowZero(open) });
    for (const change of changes) if (change.daysAgo === daysAgo) open[change.severity] -= change.rise;
  }
  return history;
}

/** Replicas whose clocks disagree about midnight can date a finding's closing before its reopening. */
function notBelowZero(counts: SeverityCounts): SeverityCounts {
  const shown = { ...counts };
  for (const severity of SEVERITIES) shown[severity] = Math.max(counts[severity], 0);
  return shown;
}
