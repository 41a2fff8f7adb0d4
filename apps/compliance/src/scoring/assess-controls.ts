import type { ControlAssessment } from '@sortie/contracts';
import { type Control, type Framework, isTestable } from '../frameworks/framework.js';
import { testsRequiredBy } from '../frameworks/required-tests.js';
import type { CompletedScan, Coverage } from './coverage.js';
import type { Tally } from './tally.js';

/** The tally is of the findings that bear on the control. Coverage counts only by the very CWEs that it names. */
export function assessControl(
  framework: Framework,
  control: Control,
  tally: Tally,
  coverage: Coverage,
): ControlAssessment {
  const requiredTests = testsRequiredBy(framework, control).map((test) => ({
    ...test,
    scanId: latestScanOf(test.cweIds, coverage)?.id ?? null,
  }));
  const missingTests = requiredTests.filter(({ scanId }) => scanId === null).map(({ name }) => name);
  const listed = Object.values(control.cwes).flatMap((cwes) => cwes.map((cwe) => `CWE-${cwe}`));
  const named = new Set([...listed, ...requiredTests.flatMap(({ cweIds }) => cweIds)]);
  const evidence = evidenceOf(tally, [...named], coverage);
  const isFailing = tally.failures > 0;
  const reason = isFailing ? null : whyNotPassing(control, tally, missingTests, evidence);

  return {
    controlId: control.id,
    name: control.name,
    status: isFailing ? 'failing' : reason ? 'not_applicable' : 'passing',
    reason,
    findingsCount: tally.failures,
    highestSeverity: tally.worst?.severity ?? null,
    exceptionsCount: tally.exceptions,
    unverifiedFixesCount: tally.setAside.unverifiedFixes,
    setAside: tally.setAside,
    requiredTests,
    missingTests,
    evidence,
  };
}

/** Findings come before coverage: a control that left the score once its finding was closed would raise it. */
function whyNotPassing(
  control: Control,
  { setAside }: Tally,
  missingTests: string[],
  evidence: ControlAssessment['evidence'],
): ControlAssessment['reason'] {
  if (!isTestable(control)) return 'not_testable';
  if (setAside.unverifiedFixes > 0) return 'awaiting_retest';
  if (setAside.acceptedRisks > 0) return 'risk_accepted';
  if (missingTests.length === 0) return null;
  return evidence ? 'partly_tested' : 'not_tested';
}

function evidenceOf({ worst }: Tally, cweIds: string[], coverage: Coverage): ControlAssessment['evidence'] {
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
