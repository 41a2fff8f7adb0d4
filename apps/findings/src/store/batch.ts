import { snakeCased } from '@sortie/domain';
import { LIST_LIMITS, LISTS, RESULT_COLUMNS, type ResultColumn } from './columns.js';
import type { MergedFinding } from './to-finding.js';

/** Findings as PostgreSQL takes them, so that another thread can prepare them. */
export interface FindingBatch {
  /** UTF-8 JSON, under the columns' stored names. */
  rows: Uint8Array<ArrayBuffer>;
  /** How many are new to their scan. */
  newCount: number;
  hasRepeats: boolean;
  hasLongList: boolean;
}

/** Rows that start with every key share one shape, which is quicker to fill and to write. */
const EMPTY_ROW = Object.fromEntries(['position', ...RESULT_COLUMNS].map((name) => [snakeCased(name), null]));

/** `findings` must be merged. Those whose fingerprints are not among `stored` take the scan's next positions. */
export function toBatch(
  findings: MergedFinding[],
  stored: ReadonlySet<string>,
  nextPosition: number,
): FindingBatch {
  let newCount = 0;
  const rows = findings.map((finding: Partial<Record<ResultColumn, unknown>> & MergedFinding) => {
    const row: Record<string, unknown> = { ...EMPTY_ROW };
    row.position = nextPosition + newCount;
    for (const name of RESULT_COLUMNS) row[snakeCased(name)] = finding[name] ?? undefined;
    if (!stored.has(finding.fingerprint)) newCount++;
    return row;
  });
  return {
    rows: new TextEncoder().encode(JSON.stringify(rows)),
    newCount,
    hasRepeats: newCount < rows.length,
    hasLongList: findings.some((finding) => LISTS.some((list) => finding[list].length > LIST_LIMITS[list])),
  };
}
