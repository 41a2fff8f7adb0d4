import type { FindingsSummary } from '@sortie/contracts';
import { noFindings, SEVERITIES, type Severity } from '@sortie/domain';
import { Prisma } from '../generated/client.js';
import { isOpenStatus } from '../reading/fragments.js';
import { isOverdue } from '../reading/target-finding.js';

export interface PresentCount {
  targetId: string;
  severity: Severity;
  open: number;
  overdue: number;
  needsReview: number;
}

type TargetTotals = FindingsSummary['targets'][number];

/** Selects a `PresentCount` for each target and severity among `findings`. */
export const presentCounts = (findings: Prisma.Sql, now: Date) => Prisma.sql`
  SELECT
    target_id AS "targetId", severity, count(*) FILTER (WHERE ${isOpenStatus('user_status')}) AS open,
    count(*) FILTER (WHERE ${isOverdue(now)}) AS overdue, count(*) FILTER (WHERE needs_review) AS "needsReview"
  FROM ${findings} GROUP BY target_id, severity`;

export function totalsOf(counts: PresentCount[]): Omit<FindingsSummary, 'history'> {
  const all = { open: noFindings(), overdue: 0, needsReview: 0 };
  const targets = new Map<string, TargetTotals>();

  for (const { targetId, severity, open, overdue, needsReview } of counts) {
    all.needsReview += needsReview;
    if (open === 0) continue;
    const target = targets.get(targetId) ?? { targetId, open: noFindings(), overdue: 0 };
    targets.set(targetId, target);
    for (const totals of [all, target]) {
      totals.open[severity] += open;
      totals.overdue += overdue;
    }
  }
  return { ...all, targets: [...targets.values()].sort(worstFirst) };
}

function worstFirst(a: TargetTotals, b: TargetTotals): number {
  const deciding = SEVERITIES.find((severity) => a.open[severity] !== b.open[severity]);
  return deciding ? b.open[deciding] - a.open[deciding] : a.targetId.localeCompare(b.targetId);
}
