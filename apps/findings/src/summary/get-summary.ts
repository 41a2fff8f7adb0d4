import { routes } from '@sortie/contracts';
import { operation } from '../context.js';
import { checkOwnTarget } from '../ownership.js';
import { matchingFindings } from '../reading/filters.js';
import { type DailyChange, dailyChanges, historyOf } from './history.js';
import { presentCounts, type PresentCount, totalsOf } from './totals.js';

export const getSummary = operation(routes.findings.summary, async ({ input, caller }, context) => {
  const { targetId, days } = input;
  if (targetId) await checkOwnTarget(context, caller, targetId);

  const now = context.clock.now();
  const findings = (includeArchived: boolean) =>
    matchingFindings({ ...caller, targetId }, { includeArchived }, now);

  // One statement, since the history is counted back from the totals, and both must see the same triage.
  const [{ counts, changes }] = await context.db.$queryRaw<
    [{ counts: PresentCount[]; changes: DailyChange[] }]
  >`
    SELECT
      (SELECT coalesce(json_agg(counted), '[]') FROM (${presentCounts(findings(false), now)}) AS counted) AS counts,
      (SELECT coalesce(json_agg(changed), '[]') FROM (${dailyChanges(findings(true), now, days)}) AS changed) AS changes`;

  const totals = totalsOf(counts);
  return { ...totals, history: historyOf(totals.open, changes, now, days) };
});
