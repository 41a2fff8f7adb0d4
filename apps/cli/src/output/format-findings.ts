import type { Component, Risk, ScanFinding, TargetFinding } from '@sortie/contracts';
import { asPercent, present, SEVERITIES, toPlainLine } from '@sortie/domain';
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

/** In the order given. With `targetNames`, by id, each says which target it is on. */
export const formatTargetFindings = (
  findings: readonly TargetFinding[],
  style: Style,
  targetNames?: ReadonlyMap<string, string>,
): string =>
  formatInOrder(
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

const riskOf = ({ knownExploited, epss }: Risk): string =>
  present(knownExploited && 'exploited', epss && `EPSS ${asPercent(epss.score)}`).join(', ');

const formatWorstFirst: typeof formatInOrder = (findings, ...rest) =>
  formatInOrder(
    SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity)),
    ...rest,
  );

function formatInOrder<Finding extends ListedFinding & Packaged & Risk>(
  findings: readonly Finding[],
  details: Record<string, (finding: Finding) => string>,
  style: Style,
): string {
  if (findings.length === 0) return cutTo('No findings.', style.width);
  const columns = {
    ...(findings.some(versionsOf) && { VERSION: versionsOf }),
    ...(findings.some(riskOf) && { RISK: riskOf }),
    ...details,
  };
  const credit = findings.some(({ epss }) => epss) ? [cutTo('EPSS scores are from FIRST.', style.width)] : [];
  return [...findingTable(findings, columns, style), '', ...findingCounts(findings, style), ...credit].join(
    '\n',
  );
}
