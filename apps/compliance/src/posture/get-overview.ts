import { routes } from '@sortie/contracts';
import { kysely, operation } from '../context.js';
import { FRAMEWORKS } from '../frameworks/catalogue.js';
import { rounded } from '../numbers.js';
import { coverageOf, meanScoreOf } from '../scoring/assess.js';
import { addSetAside } from '../scoring/findings.js';
import { overviewOf } from '../scoring/overview.js';
import { renewStalePostures } from './store-posture.js';

export const getOverview = operation(routes.compliance.getOverview, async ({ caller }, context) => {
  const { accountId } = caller;
  const isCurrent = await context.projector.freshenAccount(accountId);
  await renewStalePostures(context, { target: { accountId, archived: false } });

  const postures = await kysely(context.db)
    .selectFrom('targets')
    .innerJoin('postures', 'postures.targetId', 'id')
    .leftJoin('badges', 'badges.targetId', 'id')
    .select(['id', 'domain', 'computedAt', 'summary', 'badges.createdAt as badgeCreatedAt'])
    .where((eb) => eb.and({ 'targets.accountId': accountId, archived: false }))
    .orderBy('id')
    .execute();
  const results = postures.map(({ summary }) => summary.frameworks);
  const times = postures.map(({ computedAt }) => computedAt.toISOString());
  const targets = postures.map(({ id, domain, summary, badgeCreatedAt }) => ({
    targetId: id,
    domain,
    overallScore: rounded(meanScoreOf(summary.frameworks)),
    coverage: rounded(coverageOf(summary.frameworks)),
    setAside: summary.setAside,
    lastTestedAt: summary.lastTestedAt,
    hasBadge: badgeCreatedAt !== null,
  }));
  return {
    ...overviewOf(FRAMEWORKS, results),
    setAside: addSetAside(targets.map(({ setAside }) => setAside)),
    lastComputedAt: times.sort().at(-1) ?? null,
    isCurrent,
    targets: targets.sort((a, b) => a.overallScore - b.overallScore || a.domain.localeCompare(b.domain)),
  };
});
