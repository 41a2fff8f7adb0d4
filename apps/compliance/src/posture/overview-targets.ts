import type { ComplianceOverview } from '@sortie/contracts';
import type { Tx } from '../context.js';
import { rounded } from '../numbers.js';
import { coverageOf, meanScoreOf } from '../scoring/assess.js';
import type { StoredPosture } from './read-posture.js';

/** A line for each posture, lowest score first and then by domain. */
export async function overviewTargets(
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
