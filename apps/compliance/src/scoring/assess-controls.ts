import type { ControlAssessment, SetAside } from '@sortie/contracts';
import { type Control, type Framework, isTestable } from '../frameworks/framework.js';
import { testsRequiredBy } from '../frameworks/required-tests.js';
import type { CompletedScan, Coverage } from './coverage.js';
import { countOf, countSetAside, type FindingGroup, isException, isFailure, worstFirst } from './findings.js';

/** The groups are those that bear on the control. Coverage counts only by the very CWEs that it names. */
export function assessControl(
  framework: Framework,
  control: Control,
  groups: FindingGroup[],
  coverage: Coverage,
): ControlAssessment {
  const [worst] = groups.filter(isFailure).sort(worstFirst);
  const setAside = countSetAside(groups);
  const requiredTests = testsRequiredBy(framework, control).map((test) => ({
    ...test,
    scanId: latestScanOf(test.cweIds, coverage)?.id ?? null,
  }));
  const missingTests = requiredTests.filter(({ scanId }) => scanId === null).map(({ name }) => name);
  const listed = Object.values(control.cwes).flatMap((cwes) => cwes.map((cwe) => `CWE-${cwe}`));
  const named = new Set([...listed, ...requiredTests.flatMap(({ cweIds }) => cweIds)]);
  const evidence = evidenceOf(worst, [...named], coverage);
  const reason = worst ? null : whyNotPassing(control, setAside, missingTests, evidence);

  return {
    controlId: control.id,
    name: control.name,
    status: worst ? 'failing' : reason ? 'not_applicable' : 'passing',
    reason,
    findingsCount: countOf(groups, isFailure),
    highestSeverity: worst?.severity ?? null,
    exceptionsCount: countOf(groups, isException),
    unverifiedFixesCount: setAside.unverifiedFixes,
    setAside,
    requiredTests,
    missingTests,
    evidence,
  };
}

/** Findings come before coverage: a control that left the score once its finding was closed would raise it. */
function whyNotPassing(
  control: Control,
  setAside: SetAside,
  missingTests: string[],
  evidence: ControlAssessment['evidence'],
): ControlAssessment['reason'] {
  if (!isTestable(control)) return 'not_testable';
  if (setAside.unverifiedFixes > 0) return 'awaiting_retest';
  if (setAside.acceptedRisks > 0) return 'risk_accepted';
  if (missingTests.length === 0) return null;
  return evidence ? 'partly_tested' : 'not_tested';
}

function evidenceOf(worst: FindingGroup | undefined, cweIds: string[], coverage: Coverage) {
  const latest = latestScanOf(cweIds, coverage);
  if (!latest && !worst) return null;
  return {
    scanId: latest?.id ?? null,
    testedAt: latest?.settledAt.toISOString() ?? null,
    testedCwes: cweIds.filter((cweId) => latest && coverage.get(cweId) === latest).sort(byNumber),
    findingId: worst?.id ?? null,
  };
}

const latestScanOf = (cweIds: string[], coverage: Coverage): CompletedScan | undefined =>
  cweIds.flatMap((cweId) => coverage.get(cweId) ?? []).sort((a, b) => b.number - a.number)[0];

const byNumber = new Intl.Collator('en', { numeric: true }).compare;
