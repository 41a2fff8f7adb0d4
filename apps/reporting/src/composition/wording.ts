import type { SnapshotFinding } from '@sortie/contracts';
import { numeral, SEVERITIES, type SeverityCounts, toStorable } from '@sortie/domain';
import type { ScanNote } from './scan-notes.js';

const MAX_TITLE_LENGTH = 200;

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

export const extentOf = ({ checkCount, urlsTested }: ScanNote): string =>
  `${quantity(checkCount, 'check')} across ${quantity(urlsTested, 'URL')}`;
