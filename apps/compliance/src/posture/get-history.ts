import { type HistoryPoint, routes, type SetAside } from '@sortie/contracts';
import { asDay } from '@sortie/domain';
import { operation } from '../context.js';
import { daysUpTo, toPeriod } from '../dates.js';
import type { Scan } from '../generated/client.js';
import { rounded } from '../numbers.js';
import { freshenOrRefuse } from './read-posture.js';

export const getHistory = operation(
  routes.compliance.getHistory,
  async ({ input: { targetId, days }, caller }, context) => {
    const { db, clock } = context;
    const { domain } = await freshenOrRefuse(context, caller.accountId, targetId);
    const period = daysUpTo(clock.now(), days);
    const scans = await db.scan.findMany({
      where: { targetId, settledAt: { gte: period.start } },
      omit: { cweIds: true },
      orderBy: { number: 'asc' },
    });
    return { targetId, domain, period: toPeriod(period), snapshots: scans.map(toHistoryPoint) };
  },
);

function toHistoryPoint(scan: Omit<Scan, 'cweIds'>): HistoryPoint {
  const scannedAt = scan.settledAt.toISOString();
  const scores = Object.entries(scan.frameworkScores as Record<string, number>);
  return {
    date: asDay(scannedAt),
    scanId: scan.id,
    scannedAt,
    overallScore: rounded(scan.overallScore),
    coverage: rounded(scan.coverage),
    frameworks: Object.fromEntries(scores.map(([id, score]) => [id, rounded(score)])),
    method: scan.method,
    setAside: scan.setAside as SetAside | null,
    untestedFrameworks: scan.untestedFrameworks as string[] | null,
  };
}
