import { isOpen, type SetAside, type SnapshotFinding } from '@sortie/contracts';
import { SEVERITIES } from '@sortie/domain';
import { sumOf } from '../numbers.js';

export type ScoredFinding = Pick<
  SnapshotFinding,
  'id' | 'severity' | 'cweId' | 'userStatus' | 'dismissedAs' | 'isShownGone' | 'manualRetest'
>;

export const isFailure = ({ userStatus, severity }: ScoredFinding): boolean =>
  isOpen(userStatus) && severity !== 'info';

export const isException = ({ userStatus }: ScoredFinding): boolean => userStatus === 'accepted_risk';

/** What the finding is, if it would fail its controls but for somebody's word. */
export function setAsideAs(finding: ScoredFinding): keyof SetAside | undefined {
  const { userStatus, severity, isShownGone, manualRetest } = finding;
  if (isOpen(userStatus) || severity === 'info' || isShownGone) return undefined;
  if (userStatus === 'false_positive') return 'falsePositives';
  if (userStatus === 'accepted_risk') return 'acceptedRisks';
  return manualRetest ? 'manualRetests' : 'unverifiedFixes';
}

/** As far as anybody has shown, it is still there. Scores and statuses treat all such findings alike. */
export function isUnresolved(finding: ScoredFinding): boolean {
  const kind = setAsideAs(finding);
  return isFailure(finding) || kind === 'acceptedRisks' || kind === 'unverifiedFixes';
}

export const isSerious = ({ severity }: ScoredFinding): boolean =>
  severity === 'critical' || severity === 'high';

const setAsideFrom = (countOf: (kind: keyof SetAside) => number): SetAside => ({
  falsePositives: countOf('falsePositives'),
  manualRetests: countOf('manualRetests'),
  acceptedRisks: countOf('acceptedRisks'),
  unverifiedFixes: countOf('unverifiedFixes'),
});

export const countSetAside = (findings: readonly ScoredFinding[]): SetAside =>
  setAsideFrom((kind) => findings.filter((finding) => setAsideAs(finding) === kind).length);

export const addSetAside = (counts: readonly SetAside[]): SetAside =>
  setAsideFrom((kind) => sumOf(counts.map((each) => each[kind])));

/** Ties go by id, as they do in SQL, so that the order in which findings were read never shows. */
export function worstFirst(a: Pick<ScoredFinding, 'id' | 'severity'>, b: typeof a): number {
  const bySeverity = SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
  return bySeverity || Number(a.id > b.id) - Number(a.id < b.id);
}
