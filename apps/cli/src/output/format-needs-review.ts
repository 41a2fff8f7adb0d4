import type { ScanChanges } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import { findingTable } from './finding-table.js';
import type { Style } from './terminal.js';

/** Lists the dismissed findings that have grown worse. Empty if none has. */
export function formatNeedsReview(changes: ScanChanges, style: Style): string {
  const findings = [...changes.new, ...changes.regressed, ...changes.stillPresent].filter(
    ({ needsReview }) => needsReview,
  );
  if (findings.length === 0) return '';

  const verb = findings.length === 1 ? 'is' : 'are';
  return [
    `Warning: ${counted(findings.length, 'finding')} ${verb} worse now than when dismissed, so the dismissal no longer passes a gate. Review with \`sortie triage\`:`,
    ...findingTable(
      findings,
      { STATUS: ({ userStatus }) => userStatus, ID: ({ id, scanFindingId }) => id ?? scanFindingId ?? '' },
      style,
    ),
  ].join('\n');
}
