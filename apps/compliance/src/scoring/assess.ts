import type { ControlAssessment, FrameworkId, FrameworkPosture, SetAside } from '@sortie/contracts';
import { countSeverities, type SeverityCounts } from '@sortie/domain';
import { isoOrNull } from '@sortie/service-kit';
import { countOpen } from '@sortie/projection';
import { type Framework, isTestable } from '../frameworks/framework.js';
import { groupByControl, matchCwe } from '../frameworks/match-cwe.js';
import { meanOf, percentage, sumOf } from '../numbers.js';
import { assessControl } from './assess-controls.js';
import {
  type CompletedScan,
  type Coverage,
  coverageAt,
  firstExpiryOf,
  isFullTest,
  restsOnThinScan,
} from './coverage.js';
import { isException, isUnresolved, type ScoredFinding } from './findings.js';
import { type Concerns, statusOf } from './status.js';
import { addTallies, type CweTally, tallyByCwe } from './tally.js';

/** Its score and coverage are exact. */
export type FrameworkResult = FrameworkPosture & {
  testableControls: number;
  /** For the overview, which counts a control once however many targets share its outcome. */
  controlIds: Record<'passing' | 'failing' | 'unresolved' | 'criticalGaps', string[]>;
};

export interface Summary {
  basedOnScanId: string;
  lastTestedAt: string | null;
  /** Of the latest full scan that covered a CWE. */
  lastFullScanAt: string | null;
  openFindings: SeverityCounts;
  acceptedRisks: SeverityCounts;
  setAside: SetAside;
  needsReview: number;
  frameworks: FrameworkResult[];
}

export type ControlsByFramework = Partial<Record<FrameworkId, ControlAssessment[]>>;

export interface Assessment {
  summary: Summary;
  controls: ControlsByFramework;
  /** Until then, the same scans and findings give the same assessment. */
  staleAt: Date | null;
}

export interface Evidence {
  earlierScans: readonly CompletedScan[];
  latestScan: CompletedScan;
  findings: ScoredFinding[];
}

/** Judges a target against each framework, as of a moment. The earlier scans come oldest first. */
export function assess(
  frameworks: readonly Framework[],
  { earlierScans, latestScan, findings }: Evidence,
  moment: Date,
): Assessment {
  const scans = [...earlierScans, latestScan];
  const coverage = coverageAt(scans, moment);
  const tallies = tallyByCwe(findings);
  const { hasCritical, setAside } = addTallies(tallies);
  const concerns = {
    hasCritical,
    hasHigh: findings.some((finding) => finding.severity === 'high' && isUnresolved(finding)),
    isThin: restsOnThinScan(scans, coverage),
  };
  const assessed = frameworks.map((framework) => assessFramework(framework, tallies, coverage, concerns));

  return {
    summary: {
      basedOnScanId: latestScan.id,
      lastTestedAt: isoOrNull(scans.findLast(({ cweIds }) => cweIds.length > 0)?.settledAt ?? null),
      lastFullScanAt: isoOrNull(scans.findLast(isFullTest)?.settledAt ?? null),
      openFindings: countOpen(findings),
      acceptedRisks: countSeverities(findings.filter(isException)),
      setAside,
      needsReview: findings.filter(({ dismissedAs }) => dismissedAs !== null).length,
      frameworks: assessed.map(({ result }) => result),
    },
    controls: Object.fromEntries(assessed.map(({ result, controls }) => [result.frameworkId, controls])),
    staleAt: firstExpiryOf(coverage),
  };
}

const scoredControlsOf = ({ controls }: FrameworkResult): number =>
  controls.passing + controls.failing + controls.unresolved;

/** A framework in which nothing was tested has no score to add to a mean. */
export const meanScoreOf = (results: readonly FrameworkResult[]): number =>
  meanOf(results.filter(({ isTested }) => isTested).map(({ score }) => score));

export const coverageOf = (results: readonly FrameworkResult[]): number =>
  percentage(
    sumOf(results.map(scoredControlsOf)),
    sumOf(results.map(({ testableControls }) => testableControls)),
  );

function assessFramework(framework: Framework, tallies: CweTally[], coverage: Coverage, concerns: Concerns) {
  const talliesOf = groupByControl(framework, tallies);
  const controls = framework.controls.map((control) =>
    assessControl(framework, control, addTallies(talliesOf(control)), coverage),
  );
  const idsOf = (isWanted: (control: ControlAssessment) => boolean) =>
    controls.filter(isWanted).map(({ controlId }) => controlId);
  const passing = idsOf(({ status }) => status === 'passing');
  const failing = idsOf(({ status }) => status === 'failing');
  const unresolved = idsOf(({ reason }) => reason === 'awaiting_retest' || reason === 'risk_accepted');
  const criticalGaps = framework.controls
    .filter((control) => talliesOf(control).some(({ hasCritical }) => hasCritical))
    .map(({ id }) => id);

  const scored = passing.length + failing.length + unresolved.length;
  const testableControls = framework.controls.filter(isTestable).length;
  const figures = {
    score: percentage(passing.length, scored),
    coverage: percentage(scored, testableControls),
  };
  const result: FrameworkResult = {
    frameworkId: framework.id,
    name: framework.name,
    ...figures,
    isTested: scored > 0,
    ...statusOf({ ...figures, ...concerns }),
    ...countLooseEnds(framework, tallies),
    controls: {
      passing: passing.length,
      failing: failing.length,
      notApplicable: controls.length - passing.length - failing.length,
      unresolved: unresolved.length,
      partlyTested: idsOf(({ reason }) => reason === 'partly_tested').length,
      total: controls.length,
    },
    testableControls,
    controlIds: { passing, failing, unresolved, criticalGaps },
  };
  return { result, controls };
}

/** The findings that the score does not show. Each counts once, however many controls it bears on. */
function countLooseEnds(framework: Framework, tallies: CweTally[]) {
  const isMapped = ({ cweId }: CweTally) => matchCwe(framework, cweId).length > 0;
  const { exceptions, setAside } = addTallies(tallies.filter(isMapped));
  const unmapped = addTallies(tallies.filter((tally) => !isMapped(tally)));
  return {
    setAside,
    exceptions,
    unverifiedFixes: setAside.unverifiedFixes,
    unmappedFindings: unmapped.failures,
    unmappedSetAside: unmapped.seriousSetAside,
  };
}
