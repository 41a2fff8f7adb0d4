import { type ChangedFinding, isDismissed } from '@sortie/contracts';
import { toPlainLine } from '@sortie/domain';
import { findingTable } from './finding-table.js';
import { inWords } from './phrases.js';
import type { Style } from './terminal.js';

/** Findings that are inconclusive for one reason share its line, under their table. */
export function formatVerdicts(findings: readonly ChangedFinding[], style: Style): string {
  const reasons = new Set(findings.map(reasonOf));
  const groups = [...reasons].map((reason) => {
    const group = findings.filter((finding) => reasonOf(finding) === reason);
    const table = findingTable(group, { VERDICT: verdictOf, ID: ({ id }) => id ?? '' }, style);
    return [...table, ...(reason ? [toPlainLine(`Inconclusive: ${reason}`)] : [])].join('\n');
  });
  return groups.join('\n\n');
}

const reasonOf = ({ verdict, reason }: ChangedFinding) =>
  verdict === 'inconclusive' ? reason?.message : undefined;

const verdictOf = ({ verdict, userStatus }: ChangedFinding): string =>
  inWords(verdict ?? '') + (isDismissed(userStatus) ? ', dismissed' : '');
