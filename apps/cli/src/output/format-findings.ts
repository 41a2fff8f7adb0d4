import type { Component, ScanFinding, TargetFinding } from '@sortie/contracts';
import { present, SEVERITIES, toPlainLine } from '@sortie/domain';
import { cutTo } from './columns.js';
import { findingCounts, findingTable, type ListedFinding } from './finding-table.js';
import type { Style } from './terminal.js';

/** A scan's findings, for reading. */
export const formatFindings = (findings: readonly ScanFinding[], style: Style): string =>
  formatWorstFirst(findings, { CWE: ({ cweId }) => cweId ?? '' }, style);

/** A scan's findings, with the ids that `triage` takes. */
export const formatScanFindings = (findings: readonly ScanFinding[], style: Style): string =>
  formatWorstFirst(
    findings,
    { STATUS: ({ userStatus }) => userStatus, ID: ({ targetFindingId, id }) => targetFindingId ?? id },
    style,
  );

/** With `targetNames`, by id, each says which target it is on. */
export const formatTargetFindings = (
  findings: readonly TargetFinding[],
  style: Style,
  targetNames?: ReadonlyMap<string, string>,
): string =>
  formatWorstFirst(
    findings.map((finding) => ({ ...finding, affectedUrl: finding.affectedEndpoint })),
    {
      ...(targetNames && {
        TARGET: ({ lifecycle: { targetId } }: TargetFinding) => targetNames.get(targetId) ?? targetId,
      }),
      STATUS: statusOf,
      ID: ({ id }) => id,
    },
    style,
  );

/** The status, and whatever should make a reader look at it again. */
export function statusOf({ userStatus, lifecycle }: TargetFinding): string {
  const { manualRetest } = lifecycle;
  const remarks = {
    verified: lifecycle.presence === 'verified_fixed',
    [`retested by ${manualRetest?.by ?? ''}`]: manualRetest !== null,
    'not retested': lifecycle.presence === 'not_retested' && manualRetest === null,
    overdue: lifecycle.isOverdue,
    'needs review': lifecycle.needsReview,
    archived: lifecycle.isArchived,
  };
  return [userStatus, ...Object.entries(remarks).flatMap(([remark, holds]) => (holds ? [remark] : []))].join(
    ', ',
  );
}

const MAX_VERSION_WIDTH = 24;

/** The installed version and its fix. The title names the package. */
function versionsOf({ component }: Packaged): string {
  const { version, fixedVersion } = component ?? {};
  const shown = (text: string) => cutTo(toPlainLine(text), MAX_VERSION_WIDTH, 'middle');
  return present(version && shown(version), fixedVersion && `→ ${shown(fixedVersion)}`).join(' ');
}

interface Packaged {
  component: Component | null;
}

function formatWorstFirst<Finding extends ListedFinding & Packaged>(
  findings: readonly Finding[],
  details: Record<string, (finding: Finding) => string>,
  style: Style,
): string {
  if (findings.length === 0) return cutTo('No findings.', style.width);
  const sorted = SEVERITIES.flatMap((severity) =>
    findings.filter((finding) => finding.severity === severity),
  );
  const columns = findings.some(versionsOf) ? { VERSION: versionsOf, ...details } : details;
  return [...findingTable(sorted, columns, style), '', ...findingCounts(findings, style)].join('\n');
}
