import type { Block, Line, SnapshotFinding } from '@sortie/contracts';
import { numeral, SEVERITIES, type SeverityCounts, toStorable } from '@sortie/domain';
import type { ScanNote } from './scan-notes.js';

const MAX_TITLE_LENGTH = 200;

export const heading = (text: string): Block => ({ type: 'heading', text });
export const paragraph = (text: Line): Block => ({ type: 'paragraph', text });

export const shortTitleOf = ({ title }: SnapshotFinding): string => toStorable(title, MAX_TITLE_LENGTH);

/** "1 finding is", "2 findings are": the forms are given whole, since verbs change too. */
export const quantity = (count: number, one: string, many = `${one}s`): string =>
  `${numeral(count)} ${count === 1 ? one : many}`;

const AND = new Intl.ListFormat('en-GB');

export function listOf(items: string[], maxShown = items.length): string {
  const rest = items.length - maxShown;
  return AND.format(rest > 0 ? [...items.slice(0, maxShown), `${numeral(rest)} more`] : items);
}

export const bySeverity = (counts: SeverityCounts): string =>
  listOf(
    SEVERITIES.filter((severity) => counts[severity] > 0).map(
      (severity) => `${numeral(counts[severity])} ${severity === 'info' ? 'informational' : severity}`,
    ),
  );

const MAX_TOOLS_SHOWN = 5;

const toolsOf = ({ tools }: ScanNote): string => listOf(tools, MAX_TOOLS_SHOWN);

const KINDS = { scan: 'Scan with', retest: 'Retest with', import: 'Results imported from' };

export const nameOf = (scan: ScanNote): string =>
  scan.tools.length > 0 ? `${KINDS[scan.kind]} ${toolsOf(scan)}` : 'An imported file with no results';

/** Leaves out the parts that do not apply. */
export const present = <Part>(...parts: (Part | false | null | undefined | '')[]): Part[] =>
  parts.filter((part): part is Part => Boolean(part));
