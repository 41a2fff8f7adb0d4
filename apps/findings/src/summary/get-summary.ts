import { type FindingsSummary, routes } from '@sortie/contracts';
import { compareCounts, noFindings } from '@sortie/domain';
import { operation, type Tx } from '../context.js';
import { type Owner, ownerOf } from '../ownership.js';
import { matchingFindings } from '../queries/filters.js';
import { columnsOf, countWhere, named, ONE_SNAPSHOT } from '../store/sql.js';
import { isOpenStatus, isOverdue } from '../store/status.js';
import { readHistory } from './history.js';

type TargetTotals = FindingsSummary['targets'][number];

export const getSummary = operation(routes.findings.summary, async ({ input, caller }, context) => {
  const owner = await ownerOf(context, caller, input.targetId);
  const now = context.clock.now();
  return context.db.$transaction(async (tx) => {
    const totals = await readTotals(tx, owner, now);
    return { ...totals, history: await readHistory(tx, owner, totals.open, now, input.days) };
  }, ONE_SNAPSHOT);
});

async function readTotals(tx: Tx, owner: Owner, now: Date): Promise<Omit<FindingsSummary, 'history'>> {
  const finding = columnsOf('targetFindings');
  const counted = named({
    open: countWhere(isOpenStatus(finding.userStatus)),
    overdue: countWhere(isOverdue(finding, now)),
    needsReview: countWhere(finding.needsReview),
  });
  const counts = await matchingFindings(tx, owner, { includeArchived: false }, now)
    .select(['targetId', 'severity', ...counted])
    .groupBy(['targetId', 'severity'])
    .execute();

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

const worstFirst = (a: TargetTotals, b: TargetTotals): number =>
  compareCounts(a.open, b.open) || a.targetId.localeCompare(b.targetId);
