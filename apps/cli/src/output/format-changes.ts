import { type ChangedFinding, isDismissed, type ScanChanges } from '@sortie/contracts';
import { flow } from './columns.js';
import { findingCounts, findingTable } from './finding-table.js';
import type { Style } from './terminal.js';

const LABELS = {
  new: 'new',
  regressed: 'regressed',
  stillPresent: 'still present',
  verifiedFixed: 'verified fixed',
  closed: 'closed',
  notRetested: 'not retested',
} as const;
type Change = keyof typeof LABELS;

/** What was not retested is only counted: the scan has nothing to say about it. */
const LISTED: readonly Change[] = ['new', 'regressed', 'stillPresent', 'verifiedFixed', 'closed'];
const MAX_ROWS_PER_CHANGE = 50;

interface Options {
  /** Those of `notRetested` that an import closed. */
  closed?: ChangedFinding[];
  /** Findings may be missing, so "No findings" would be false comfort. */
  isPartial?: boolean;
}

export function formatChanges(
  scanChanges: ScanChanges,
  style: Style,
  { closed = [], isPartial }: Options = {},
): string {
  const changes = { ...scanChanges, closed };
  const { counts } = scanChanges;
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
  const none = isPartial ? [] : ['No findings.'];
  const tally = tallyOf({
    ...counts,
    closed: closed.length,
    notRetested: counts.notRetested - closed.length,
  });
  return [
    ...(rows.length > 0 ? [...table, ''] : []),
    ...(present.length > 0 ? findingCounts(present, style) : none),
    ...flow(tally, style.width),
  ].join('\n');
}

const labelOf = ({ change, userStatus }: ChangedFinding & { change: Change }): string =>
  LABELS[change] + (isDismissed(userStatus) ? ', dismissed' : '');

function tallyOf(counts: Record<Change, number>): string[] {
  const tally = (Object.keys(LABELS) as Change[])
    .filter((change) => counts[change] > 0)
    .map((change, at, all) => `${counts[change]} ${LABELS[change]}${at < all.length - 1 ? ',' : ''}`);
  return tally.length > 0 ? ['Changes:', ...tally] : [];
}
