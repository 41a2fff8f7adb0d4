import type { ReportedFinding } from '@sortie/contracts';
import { cvssBaseScore, type Severity } from '@sortie/domain';
import { signInStep } from '../verdicts/evidence.js';
import type { Rule, Sighting, Verdict } from '../verdicts/verdict.js';

export const TOOL = 'sortie';

/** The qualitative scale of the CVSS specification, whose "none" is our `info`. */
export function severityOf({ cvssVector }: Rule): Severity {
  const score = cvssBaseScore(cvssVector) ?? 0;
  if (score >= 9) return 'critical';
  if (score >= 7) return 'high';
  if (score >= 4) return 'medium';
  return score > 0 ? 'low' : 'info';
}

export const toFinding = (
  { url, method, parameter, login: ownLogin }: Verdict,
  { rule, evidence, reproduction, details }: Sighting,
  login: string | undefined,
): ReportedFinding => ({
  tool: TOOL,
  ruleId: rule.id,
  scope: rule.scope,
  affectedUrl: url.href,
  method,
  parameter,
  title: parameter === undefined ? rule.title : `${rule.title}: ${parameter.slice(0, 100)}`,
  severity: severityOf(rule),
  cweId: rule.cweId,
  cvssVector: rule.cvssVector,
  description: rule.description,
  evidence,
  // The steps of a verdict that names its logins say how to use them.
  reproduction: login && !ownLogin ? [signInStep(login), ...reproduction] : reproduction,
  remediation: rule.remediation,
  agent: 'pentester',
  ...details,
});
