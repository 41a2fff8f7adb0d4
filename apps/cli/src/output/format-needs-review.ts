import type { ScanChanges } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import { findingTable } from './finding-table.js';
import type { Style } from './terminal.js';

/** No gate counts a dismissed finding, so this warning is all that says one has grown worse. Empty if none has. */
export function formatNeedsReview(changes: ScanChanges, style: Style): string {
  const findings = [...changes.new, ...changes.regressed, ...changes.stillPresent].filter(
    ({ needsReview }) => needsReview,
  );
  if (findings.length === 0) return '';

  const verb = findings.length === 1 ? 'is' : 'are';
  return [
    `Warning: ${counted(findings.length, 'finding')} ${verb} worse now than when dismissed, and no gate counts dismissed findings. Review with \`sortie triage\`:`,
    ...findingTable(
      findings,
      { STATUS: ({ userStatus }) => userStatus, ID: ({ id, scanFindingId }) => id ?? scanFindingId ?? '' },
      style,
    ),
  ].join('\n');
}
