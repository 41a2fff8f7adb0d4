import { routes } from '@sortie/contracts';
import { asDay } from '@sortie/domain';
import { kysely, operation } from '../context.js';
import { daysUpTo, toPeriod } from '../dates.js';
import { rounded } from '../numbers.js';
import { freshenOrRefuse } from './read-posture.js';

export const getHistory = operation(routes.compliance.getHistory, async ({ input, caller }, context) => {
  const { targetId, days } = input;
  const { domain } = await freshenOrRefuse(context, caller.accountId, targetId);
  const period = daysUpTo(context.clock.now(), days);
  const scans = await kysely(context.db)
    .selectFrom('scans')
    .select(['id as scanId', 'settledAt', 'overallScore', 'coverage', 'frameworkScores'])
    .select(['method', 'setAside', 'untestedFrameworks'])
    .where('targetId', '=', targetId)
    .where('settledAt', '>=', period.start)
    .orderBy('number')
    .execute();

  const snapshots = scans.map(({ settledAt, frameworkScores, ...scan }) => ({
    date: asDay(settledAt.toISOString()),
    scannedAt: settledAt.toISOString(),
    ...scan,
    overallScore: rounded(scan.overallScore),
    coverage: rounded(scan.coverage),
    frameworks: Object.fromEntries(
      Object.entries(frameworkScores).map(([id, score]) => [id, rounded(score)]),
    ),
  }));
  return { targetId, domain, period: toPeriod(period), snapshots };
});
