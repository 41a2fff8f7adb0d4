import { isOpen, type Remediation, type UserStatus } from '@sortie/contracts';
import { groupBy, type Severity } from '@sortie/domain';
import type { Period } from '../dates.js';
import { percentage, rounded } from '../numbers.js';
import { timeToRemediate } from './time-to-remediate.js';
import { type Timeline, timelineOf, type TrackedFinding } from './timeline.js';
import { weeklyFigures } from './weekly.js';

/** The period ends now. A false positive was never work to be done, so it is in none of the figures. */
export function remediationFigures(findings: readonly TrackedFinding[], period: Period) {
  const timelines = findings.map(timelineOf).filter(({ status }) => status !== 'false_positive');
  const fixes = timelines.flatMap((timeline) => timeline.fixes);
  const bySeverity = groupBy(fixes, ({ severity }) => severity);
  const timeFor = (severity: Severity) => timeToRemediate(bySeverity.get(severity) ?? [], period);

  return {
    summary: summaryOf(timelines, period),
    mttr: {
      overall: timeToRemediate(fixes, period),
      critical: timeFor('critical'),
      high: timeFor('high'),
      medium: timeFor('medium'),
      low: timeFor('low'),
    },
    weekly: weeklyFigures(
      timelines.flatMap(({ openings }) => openings),
      fixes.map(({ fixedAt }) => fixedAt),
      period,
    ),
  };
}

function summaryOf(timelines: Timeline[], { start }: Period): Remediation['summary'] {
  const statuses = timelines
    .filter(({ status, closedAt }) => isOpen(status) || (closedAt !== null && closedAt >= start))
    .map(({ status }) => status);
  const countOf = (wanted: UserStatus) => statuses.filter((status) => status === wanted).length;
  return {
    totalFindings: statuses.length,
    resolved: countOf('fixed'),
    open: statuses.filter(isOpen).length,
    accepted: countOf('accepted_risk'),
    resolutionRate: rounded(percentage(countOf('fixed'), statuses.length)),
  };
}
