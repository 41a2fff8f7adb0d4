import {
  type ControlAssessment,
  type FrameworkId,
  type FrameworkPosture,
  isOpen,
  type SetAside,
} from '@sortie/contracts';
import { noFindings, type SeverityCounts } from '@sortie/domain';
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
import { countOf, type FindingGroup, isException, isUnresolved } from './findings.js';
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
  groups: FindingGroup[];
}

/** Judges a target against each framework, as of a time. The earlier scans come oldest first. */
export function assess(
  frameworks: readonly Framework[],
  { earlierScans, latestScan, groups }: Evidence,
  time: Date,
): Assessment {
  const scans = [...earlierScans, latestScan];
  const coverage = coverageAt(scans, time);
  const tallies = tallyByCwe(groups);
  const { hasCritical, setAside } = addTallies(tallies);
  const concerns = {
    hasCritical,
    hasHigh: groups.some((group) => group.severity === 'high' && isUnresolved(group)),
    isThin: restsOnThinScan(scans, coverage),
  };
  const assessed = frameworks.map((framework) => assessFramework(framework, tallies, coverage, concerns));

  return {
    summary: {
      basedOnScanId: latestScan.id,
      lastTestedAt: isoOrNull(scans.findLast(({ cweIds }) => cweIds.length > 0)?.settledAt ?? null),
      lastFullScanAt: isoOrNull(scans.findLast(isFullTest)?.settledAt ?? null),
      openFindings: bySeverity(groups.filter(({ userStatus }) => isOpen(userStatus))),
      acceptedRisks: bySeverity(groups.filter(isException)),
      setAside,
      needsReview: countOf(groups, ({ needsReview }) => needsReview),
      frameworks: assessed.map(({ result }) => result),
    },
    controls: Object.fromEntries(assessed.map(({ result, controls }) => [result.frameworkId, controls])),
    staleAt: firstExpiryOf(coverage),
  };
}

function bySeverity(groups: FindingGroup[]): SeverityCounts {
  const counts = noFindings();
  for (const { severity, count } of groups) counts[severity] += count;
  return counts;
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
