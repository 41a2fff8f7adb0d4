import type { ChangedFinding } from '@sortie/contracts';
import { toPlainLine } from '@sortie/domain';
import { findingTable } from './finding-table.js';
import type { Style } from './terminal.js';

const MAX_ROWS = 50;

/** Findings that went untested for one reason stand together under it. Empty if there are none. */
export function formatUnretested(findings: readonly ChangedFinding[], style: Style): string {
  const shown = findings.slice(0, MAX_ROWS);
  const reasons = new Set(shown.map(({ reason }) => reason?.message));
  const lines = [...reasons].flatMap((message) => [
    toPlainLine(`Open, and not retested. ${message ?? ''}`),
    ...findingTable(
      shown.filter(({ reason }) => reason?.message === message),
      { ID: ({ id }) => id ?? '' },
      style,
    ),
    '',
  ]);
  if (findings.length > MAX_ROWS)
    lines.push(`…and ${findings.length - MAX_ROWS} more. --json lists them all.`);
  return lines.join('\n');
}
