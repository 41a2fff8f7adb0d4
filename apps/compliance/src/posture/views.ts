import type { FrameworkId, FrameworkOutcome, FrameworkPosture, Posture } from '@sortie/contracts';
import { wholeDaysSince } from '../dates.js';
import { rounded } from '../numbers.js';
import { coverageOf, type FrameworkResult, meanScoreOf, type Summary } from '../scoring/assess.js';
import type { StoredPosture } from './read-posture.js';

/** The result of one framework, or of all if none is named. */
export const resultsFor = ({ frameworks }: Summary, id: FrameworkId | null | undefined): FrameworkResult[] =>
  frameworks.filter(({ frameworkId }) => !id || frameworkId === id);

export function toPosture(stored: StoredPosture, now: Date): Posture {
  const { targetId, domain, basedOnScanId, lastTestedAt, openFindings, setAside, frameworks } = stored;
  return {
    targetId,
    domain,
    overallScore: rounded(meanScoreOf(frameworks)),
    coverage: rounded(coverageOf(frameworks)),
    setAside,
    computedAt: stored.computedAt.toISOString(),
    basedOnScanId,
    lastTestedAt,
    evidenceAgeDays: lastTestedAt === null ? null : wholeDaysSince(lastTestedAt, now),
    openFindings,
    acceptedRisks: stored.acceptedRisks,
    unverifiedFixes: setAside.unverifiedFixes,
    needsReview: stored.needsReview,
    frameworks: frameworks.map(toFrameworkPosture),
  };
}

function toFrameworkPosture(result: FrameworkResult): FrameworkPosture {
  const { frameworkId, name, score, coverage, status, testableControls, controlIds, ...rest } = result;
  return { frameworkId, name, score: rounded(score), coverage: rounded(coverage), status, ...rest };
}

export function toFrameworkOutcome(result: FrameworkResult): FrameworkOutcome {
  const { frameworkId, name, heldBackBy, controls, exceptions, ...rest } = toFrameworkPosture(result);
  return { frameworkId, frameworkName: name, ...rest };
}
