import { type ComplianceOverview, routes } from '@sortie/contracts';
import { operation, type Tx } from '../context.js';
import { FRAMEWORKS } from '../frameworks/catalogue.js';
import { rounded } from '../numbers.js';
import { coverageOf, meanScoreOf } from '../scoring/assess.js';
import { addSetAside } from '../scoring/findings.js';
import { overviewOf } from '../scoring/overview.js';
import { findPostures, type StoredPosture } from './read-posture.js';
import { renewStalePostures } from './store-posture.js';

export const getOverview = operation(
  routes.compliance.getOverview,
  async ({ caller: { accountId } }, context) => {
    const inUse = { target: { accountId, archived: false } };
    const isCurrent = await context.projector.freshenAccount(accountId);
    await renewStalePostures(context, inUse);

    const postures = await findPostures(context.db, inUse);
    const times = postures.map(({ computedAt }) => computedAt.toISOString());
    return {
      ...overviewOf(
        FRAMEWORKS,
        postures.map(({ frameworks }) => frameworks),
      ),
      setAside: addSetAside(postures.map(({ setAside }) => setAside)),
      lastComputedAt: times.sort().at(-1) ?? null,
      isCurrent,
      targets: await overviewTargets(context.db, accountId, postures),
    };
  },
);

/** A line for each posture, lowest score first and then by domain. */
async function overviewTargets(
  tx: Tx,
  accountId: string,
  postures: StoredPosture[],
): Promise<ComplianceOverview['targets']> {
  const [targets, badges] = await Promise.all([
    tx.target.findMany({ where: { accountId }, select: { id: true, domain: true } }),
    tx.badge.findMany({ where: { accountId }, select: { targetId: true } }),
  ]);
  const postureOf = new Map(postures.map((posture) => [posture.targetId, posture]));
  const withBadge = new Set(badges.map(({ targetId }) => targetId));

  return targets
    .flatMap(({ id: targetId, domain }) => {
      const posture = postureOf.get(targetId);
      if (!posture) return [];
      return {
        targetId,
        domain,
        overallScore: rounded(meanScoreOf(posture.frameworks)),
        coverage: rounded(coverageOf(posture.frameworks)),
        setAside: posture.setAside,
        lastTestedAt: posture.lastTestedAt,
        hasBadge: withBadge.has(targetId),
      };
    })
    .sort((a, b) => a.overallScore - b.overallScore || a.domain.localeCompare(b.domain));
}
