import { type ChangedFinding, isDismissed, type ScanChanges } from '@sortie/contracts';
import { counted, groupBy, toPlainLine } from '@sortie/domain';
import { findingTable } from './finding-table.js';
import type { Style } from './terminal.js';

const MAX_ROWS = 50;

/** Findings that went untested for one reason stand together under it. Empty if there are none. */
export function formatUnretested(findings: readonly ChangedFinding[], style: Style): string {
  const groups = groupBy(findings.slice(0, MAX_ROWS), ({ reason }) => reason?.message);
  const lines = [...groups].flatMap(([message, group]) => [
    toPlainLine(`Open, and not retested. ${message ?? ''}`),
    ...findingTable(group, { ID: ({ id }) => id ?? '' }, style),
    '',
  ]);
  if (findings.length > MAX_ROWS)
    lines.push(`…and ${findings.length - MAX_ROWS} more. --json lists them all.`);
  return lines.join('\n');
}

/** Lists the dismissed findings that need review. An open one counts at a gate either way. Empty if there are none. */
export function formatNeedsReview(changes: ScanChanges, style: Style): string {
  const findings = [...changes.new, ...changes.regressed, ...changes.stillPresent].filter(
    ({ needsReview, userStatus }) => needsReview && isDismissed(userStatus),
  );
  if (findings.length === 0) return '';

  const verb = findings.length === 1 ? 'is' : 'are';
  return [
    `Warning: ${counted(findings.length, 'finding')} ${verb} worse now than when dismissed, or matched to a result by order alone, so the dismissal no longer passes a gate. Review with \`sortie triage\`:`,
    ...findingTable(
      findings,
      { STATUS: ({ userStatus }) => userStatus, ID: ({ id, scanFindingId }) => id ?? scanFindingId ?? '' },
      style,
    ),
  ].join('\n');
}
