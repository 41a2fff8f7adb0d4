import {
  type ControlAssessment,
  type FrameworkId,
  type FrameworkPosture,
  isOpen,
  type SetAside,
} from '@sortie/contracts';
import { countSeverities, type SeverityCounts } from '@sortie/domain';
import { isoOrNull } from '@sortie/service-kit';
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
import {
  countOf,
  countSetAside,
  type FindingGroup,
  hasUnresolved,
  isException,
  isFailure,
  isSerious,
} from './findings.js';
import { type Concerns, statusOf } from './status.js';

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

export interface Evidence {
  earlierScans: readonly CompletedScan[];
  latestScan: CompletedScan;
  groups: FindingGroup[];
}

/** Judges a target against each framework, as of a time. The earlier scans come oldest first. */
export function assess(frameworks: readonly Framework[], evidence: Evidence, time: Date) {
  const { earlierScans, latestScan, groups } = evidence;
  const scans = [...earlierScans, latestScan];
  const coverage = coverageAt(scans, time);
  const concerns = {
    hasCritical: hasUnresolved(groups, 'critical'),
    hasHigh: hasUnresolved(groups, 'high'),
    isThin: restsOnThinScan(scans, coverage),
  };
  const assessed = frameworks.map((framework) => assessFramework(framework, groups, coverage, concerns));

  return {
    summary: {
      basedOnScanId: latestScan.id,
      lastTestedAt: isoOrNull(scans.findLast(({ cweIds }) => cweIds.length > 0)?.settledAt ?? null),
      lastFullScanAt: isoOrNull(scans.findLast(isFullTest)?.settledAt ?? null),
      openFindings: countSeverities(groups.filter(({ userStatus }) => isOpen(userStatus))),
      acceptedRisks: countSeverities(groups.filter(isException)),
      setAside: countSetAside(groups),
      needsReview: countOf(groups, ({ needsReview }) => needsReview),
      frameworks: assessed.map(({ result }) => result),
    } satisfies Summary,
    controls: Object.fromEntries(assessed.map(({ result, controls }) => [result.frameworkId, controls])),
    /** Until then, the same scans and findings give the same assessment. */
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

function assessFramework(
  framework: Framework,
  groups: FindingGroup[],
  coverage: Coverage,
  concerns: Concerns,
) {
  const groupsFor = groupByControl(framework, groups);
  const controls = framework.controls.map((control) =>
    assessControl(framework, control, groupsFor(control), coverage),
  );
  const idsOf = (isWanted: (control: ControlAssessment) => boolean) =>
    controls.filter(isWanted).map(({ controlId }) => controlId);
  const passing = idsOf(({ status }) => status === 'passing');
  const failing = idsOf(({ status }) => status === 'failing');
  const unresolved = idsOf(({ reason }) => reason === 'awaiting_retest' || reason === 'risk_accepted');
  const criticalGaps = framework.controls
    .filter((control) => hasUnresolved(groupsFor(control), 'critical'))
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
    ...countLooseEnds(framework, groups),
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
function countLooseEnds(framework: Framework, groups: FindingGroup[]) {
  const isMapped = ({ cweId }: FindingGroup) => matchCwe(framework, cweId).length > 0;
  const [mapped, unmapped] = [groups.filter(isMapped), groups.filter((group) => !isMapped(group))];
  const setAside = countSetAside(mapped);
  return {
    setAside,
    exceptions: countOf(mapped, isException),
    unverifiedFixes: setAside.unverifiedFixes,
    unmappedFindings: countOf(unmapped, isFailure),
    unmappedSetAside: countSetAside(unmapped.filter(isSerious)),
  };
}
