import { isOpen, type SetAside, type SnapshotFinding } from '@sortie/contracts';
import { compareSeverities, compareTexts, groupBy, type Severity } from '@sortie/domain';
import type { FindingTally } from '../generated/tables.js';
import { sumOf } from '../numbers.js';

/** Findings that score alike, so that a posture costs as much as there are kinds of finding, however many each has. */
export interface FindingGroup extends Omit<FindingTally, 'targetId' | 'cweId'> {
  /** The id to cite: the lowest in the group, or among all findings with its CWE, severity and status. */
  id: string;
  cweId: string | null;
}

type Scored = Omit<FindingGroup, 'isRetested' | 'needsReview' | 'count'> &
  Pick<SnapshotFinding, 'manualRetest' | 'dismissedAs' | 'isDismissalInDoubt'>;

export function groupOfOne(finding: Scored): FindingGroup {
  const { id, severity, cweId, userStatus, isShownGone } = finding;
  const isRetested = finding.manualRetest !== null;
  const needsReview = finding.dismissedAs !== null || finding.isDismissalInDoubt;
  return { id, severity, cweId, userStatus, isShownGone, isRetested, needsReview, count: 1 };
}

export function groupsOf(findings: Scored[]): FindingGroup[] {
  const kinds = groupBy(findings.map(groupOfOne), ({ id, ...kind }) => Object.values(kind).join());
  return [...kinds.values()].map((alike) => ({ ...alike.sort(worstFirst)[0], count: alike.length }));
}

export const countOf = (groups: readonly FindingGroup[], isWanted: (group: FindingGroup) => boolean) =>
  sumOf(groups.filter(isWanted).map(({ count }) => count));

export const isFailure = ({ userStatus, severity }: FindingGroup): boolean =>
  isOpen(userStatus) && severity !== 'info';

export const isException = ({ userStatus }: FindingGroup): boolean => userStatus === 'accepted_risk';

/** What the finding is, if it would fail its controls but for somebody's word. */
export function setAsideAs(finding: FindingGroup): keyof SetAside | undefined {
  const { userStatus, severity, isShownGone, isRetested } = finding;
  if (isOpen(userStatus) || severity === 'info' || isShownGone) return undefined;
  if (userStatus === 'false_positive') return 'falsePositives';
  if (userStatus === 'accepted_risk') return 'acceptedRisks';
  return isRetested ? 'manualRetests' : 'unverifiedFixes';
}

/** As far as anybody has shown, it is still there. Scores and statuses treat all such findings alike. */
function isUnresolved(finding: FindingGroup): boolean {
  const kind = setAsideAs(finding);
  return isFailure(finding) || kind === 'acceptedRisks' || kind === 'unverifiedFixes';
}

export const hasUnresolved = (groups: readonly FindingGroup[], severity: Severity): boolean =>
  groups.some((group) => group.severity === severity && isUnresolved(group));

export const isSerious = ({ severity }: FindingGroup): boolean =>
  severity === 'critical' || severity === 'high';

const setAsideFrom = (count: (kind: keyof SetAside) => number): SetAside => ({
  falsePositives: count('falsePositives'),
  manualRetests: count('manualRetests'),
  acceptedRisks: count('acceptedRisks'),
  unverifiedFixes: count('unverifiedFixes'),
});

export const countSetAside = (groups: readonly FindingGroup[]): SetAside =>
  setAsideFrom((kind) => countOf(groups, (group) => setAsideAs(group) === kind));

export const addSetAside = (counts: readonly SetAside[]): SetAside =>
  setAsideFrom((kind) => sumOf(counts.map((each) => each[kind])));

/** Ties go by id, as they do in SQL, so that the order in which findings were read never shows. */
export const worstFirst = (a: Pick<FindingGroup, 'id' | 'severity'>, b: typeof a): number =>
  compareSeverities(a.severity, b.severity) || compareTexts(a.id, b.id);
