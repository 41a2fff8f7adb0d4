import {
  type ComplianceOverview,
  EARLIER_METHOD_NOTE,
  type FrameworkSummary,
  type HistoryPoint,
  NOT_A_CERTIFICATION,
  type Posture,
  type PostureStatus,
  type Remediation,
  SCORING_METHOD,
  type SetAside,
  setAsideInWords,
} from '@sortie/contracts';
import { asDay, asMinute, counted, listCounts, type SeverityCounts, totalOf } from '@sortie/domain';
import { inWords } from './phrases.js';
import { formatFields, formatTable } from './table.js';
import type { Style } from './terminal.js';

export const asPercentage = (value: number): string => `${value}%`;

/** The API gives 0 where nothing was tested, which would read as everything failing. */
export const asScore = (score: number, coverage: number): string =>
  coverage > 0 ? String(score) : 'Not tested';

/** Likewise, its `non_compliant` would read as a verdict. */
export const asStatus = (status: PostureStatus, coverage: number): string =>
  coverage > 0 ? inWords(status) : '';

export const asSetAside = (setAside: SetAside): string => setAsideInWords(setAside).join(', ');

function asExceptions(accepted: SeverityCounts): string {
  const total = totalOf(accepted);
  return total > 0 ? `${counted(total, 'accepted risk')}: ${listCounts(accepted)}` : 'none';
}

function asDuration(hours: number): string {
  if (hours >= 1) return counted(hours, 'hour');
  const minutes = hours * 60;
  return minutes < 1 ? 'under a minute' : counted(Math.round(minutes), 'minute');
}

const NOT_CURRENT =
  'Warning: some targets may be missing here, or lack their latest changes. Try again shortly.';

export const formatFrameworks = (frameworks: FrameworkSummary[], style: Style): string =>
  formatTable(
    frameworks,
    {
      ID: ({ id }) => id,
      NAME: ({ name }) => name,
      VERSION: ({ version }) => version,
      CONTROLS: ({ controlCount }) => String(controlCount),
      TESTABLE: ({ testableControlCount }) => String(testableControlCount),
    },
    style,
  );

export function formatOverview(overview: ComplianceOverview, style: Style): string {
  const { overallScore, coverage, targetCount, isCurrent, frameworks } = overview;
  if (targetCount === 0)
    return !isCurrent
      ? NOT_CURRENT
      : 'No target has a posture yet. It gets one when a scan or an import has completed.';
  const fields = {
    Targets: targetCount,
    Score: asScore(overallScore, coverage),
    Coverage: asPercentage(coverage),
    'Set aside': asSetAside(overview.setAside),
  };
  const table = formatTable(
    frameworks,
    {
      FRAMEWORK: ({ frameworkId }) => frameworkId,
      SCORE: (each) => asScore(each.score, each.coverage),
      COVERAGE: (each) => asPercentage(each.coverage),
      PASSING: ({ passingControls }) => String(passingControls),
      FAILING: ({ failingControls }) => String(failingControls),
      'CRITICAL GAPS': ({ criticalGaps }) => String(criticalGaps),
      'SET ASIDE': ({ setAside }) => asSetAside(setAside),
    },
    style,
  );
  return [formatFields(fields, style), table, ...(isCurrent ? [] : [NOT_CURRENT]), NOT_A_CERTIFICATION].join(
    '\n\n',
  );
}

export function formatPosture(posture: Posture, style: Style): string {
  const { domain, overallScore, coverage, lastTestedAt, evidenceAgeDays, basedOnScanId } = posture;
  const fields = {
    Target: domain,
    Score: asScore(overallScore, coverage),
    Coverage: asPercentage(coverage),
    'Set aside': asSetAside(posture.setAside),
    'Last tested': lastTestedAt
      ? `${asMinute(lastTestedAt)} (${counted(evidenceAgeDays ?? 0, 'day')} ago)`
      : 'never',
    'Latest scan': basedOnScanId,
    Exceptions: asExceptions(posture.acceptedRisks),
    'Needs review':
      posture.needsReview > 0
        ? `${counted(posture.needsReview, 'finding')} worse now than when dismissed, or matched by order alone`
        : null,
  };
  const table = formatTable(
    posture.frameworks,
    {
      FRAMEWORK: ({ frameworkId }) => frameworkId,
      SCORE: (each) => asScore(each.score, each.coverage),
      COVERAGE: (each) => asPercentage(each.coverage),
      STATUS: (each) => asStatus(each.status, each.coverage),
      PASSING: ({ controls }) => String(controls.passing),
      FAILING: ({ controls }) => String(controls.failing),
      UNRESOLVED: ({ controls }) => String(controls.unresolved),
      'HELD BACK BY': ({ heldBackBy }) => heldBackBy.map(({ code }) => inWords(code)).join(', '),
      'SET ASIDE': ({ setAside }) => asSetAside(setAside),
    },
    style,
  );
  return [formatFields(fields, style), table, NOT_A_CERTIFICATION].join('\n\n');
}

export function formatHistory(points: HistoryPoint[], style: Style): string {
  const table = formatTable(
    points,
    {
      WHEN: ({ scannedAt }) => asMinute(scannedAt),
      SCORE: ({ overallScore, coverage }) => asScore(overallScore, coverage),
      COVERAGE: ({ coverage }) => asPercentage(coverage),
      METHOD: ({ method }) => String(method),
      SCAN: ({ scanId }) => scanId,
      'SET ASIDE': ({ setAside }) => (setAside ? asSetAside(setAside) : 'not recorded'),
    },
    style,
  );
  return points.some(({ method }) => method < SCORING_METHOD) ? `${table}\n\n${EARLIER_METHOD_NOTE}` : table;
}

export function formatRemediation(
  { domain, period, summary, mttr, weekly }: Remediation,
  style: Style,
): string {
  const fields = {
    Target: domain,
    Period: `${asDay(period.start)} to ${asDay(period.end)}`,
    Findings: summary.totalFindings,
    Resolved: `${summary.resolved} (${asPercentage(summary.resolutionRate)})`,
    Open: summary.open,
    Accepted: summary.accepted,
  };
  const times = formatTable(
    Object.entries(mttr),
    {
      SEVERITY: ([name]) => name,
      FIXES: ([, { count }]) => String(count),
      'MEAN TIME TO FIX': ([, { count, hours }]) => (count > 0 ? asDuration(hours) : ''),
      TREND: ([, { count, previousHours, trend }]) =>
        count > 0 && previousHours !== null ? `${trend}, from ${asDuration(previousHours)}` : '',
    },
    style,
  );
  const weeks = formatTable(
    weekly,
    {
      'WEEK OF': ({ week }) => week,
      OPENED: ({ opened }) => String(opened),
      RESOLVED: ({ resolved }) => String(resolved),
      NET: ({ netChange }) => (netChange > 0 ? `+${netChange}` : String(netChange)),
    },
    style,
  );
  return [formatFields(fields, style), times, weeks].join('\n\n');
}
