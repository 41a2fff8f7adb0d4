import { type ChangedFinding, isDismissed, type ScanChanges } from '@sortie/contracts';
import { groupBy, toPlainLine } from '@sortie/domain';
import { EXIT_CODES } from '../exit-error.js';
import { findingTable } from '../output/finding-table.js';
import { inWords } from '../output/phrases.js';
import type { Style } from '../output/terminal.js';

export const verdictsOf = (changes: ScanChanges): ChangedFinding[] =>
  [changes.regressed, changes.stillPresent, changes.new, changes.verifiedFixed, changes.notRetested]
    .flat()
    .filter(({ verdict }) => verdict !== null);

/** Only proof passes. Dismissed findings do not count, unless they were asked about by id. */
export function judgeRetest(verdicts: readonly ChangedFinding[], { wereNamed }: { wereNamed: boolean }) {
  const judged = verdicts.filter(({ userStatus }) => wereNamed || !isDismissed(userStatus));
  const count = (wanted: ChangedFinding['verdict']) =>
    judged.filter(({ verdict }) => verdict === wanted).length;
  const [fixed, present, inconclusive] = [count('fixed'), count('still_present'), count('inconclusive')];

  const dismissed = verdicts.length - judged.length;
  const summary =
    `${fixed} fixed, ${present} still present, ${inconclusive} inconclusive` +
    (dismissed > 0 ? `, besides ${dismissed} dismissed.` : '.');

  if (present > 0) return { summary, exitCode: EXIT_CODES.findings };
  const isUnproven = inconclusive > 0 || (wereNamed && fixed === 0);
  return { summary, exitCode: isUnproven ? EXIT_CODES.unfinished : EXIT_CODES.success };
}

/** Findings that are inconclusive for one reason share its line, under their table. */
export function formatVerdicts(findings: readonly ChangedFinding[], style: Style): string {
  const groups = [...groupBy(findings, reasonOf)].map(([reason, group]) => {
    const table = findingTable(group, { VERDICT: verdictOf, ID: ({ id }) => id ?? '' }, style);
    return [...table, ...(reason ? [toPlainLine(`Inconclusive: ${reason}`)] : [])].join('\n');
  });
  return groups.join('\n\n');
}

const reasonOf = ({ verdict, reason }: ChangedFinding) =>
  verdict === 'inconclusive' ? reason?.message : undefined;

const verdictOf = ({ verdict, userStatus }: ChangedFinding): string =>
  inWords(verdict ?? '') + (isDismissed(userStatus) ? ', dismissed' : '');
