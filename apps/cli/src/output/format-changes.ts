import { type ChangedFinding, isDismissed, type ScanChanges } from '@sortie/contracts';
import { flow } from './columns.js';
import { findingCounts, findingTable } from './finding-table.js';
import type { Style } from './terminal.js';

const LABELS = {
  new: 'new',
  regressed: 'regressed',
  stillPresent: 'still present',
  verifiedFixed: 'verified fixed',
  notRetested: 'not retested',
} as const;
type Change = keyof typeof LABELS;

/** What was not retested is only counted: the scan has nothing to say about it. */
const LISTED: readonly Change[] = ['new', 'regressed', 'stillPresent', 'verifiedFixed'];
const MAX_ROWS_PER_CHANGE = 50;

export function formatChanges(changes: ScanChanges, style: Style): string {
  const rows = LISTED.flatMap((change) =>
    changes[change].slice(0, MAX_ROWS_PER_CHANGE).map((finding) => ({ ...finding, change })),
  );
  const table = findingTable(
    rows,
    { CHANGE: labelOf, ID: ({ id, scanFindingId }) => id ?? scanFindingId ?? '' },
    style,
  );
  const hidden = LISTED.reduce((sum, change) => sum + changes[change].length, 0) - rows.length;
  if (hidden > 0) table.push(`…and ${hidden} more. --json lists them all.`);

  const present = [...changes.new, ...changes.regressed, ...changes.stillPresent];
  return [
    ...(rows.length > 0 ? [...table, ''] : []),
    ...(present.length > 0 ? findingCounts(present, style) : ['No findings.']),
    ...flow(tallyOf(changes), style.width),
  ].join('\n');
}

const labelOf = ({ change, userStatus }: ChangedFinding & { change: Change }): string =>
  LABELS[change] + (isDismissed(userStatus) ? ', dismissed' : '');

function tallyOf({ counts }: ScanChanges): string[] {
  const tally = (Object.keys(LABELS) as Change[])
    .filter((change) => counts[change] > 0)
    .map((change, at, all) => `${counts[change]} ${LABELS[change]}${at < all.length - 1 ? ',' : ''}`);
  return tally.length > 0 ? ['Changes:', ...tally] : [];
}
