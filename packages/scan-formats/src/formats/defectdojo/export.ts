import { FileError } from '../../file-error.js';
import type { Warn } from '../../results/warnings.js';
import { type HeaderLine, possibleHeaders } from '../../syntax/csv-table.js';
import type { Fields } from '../../syntax/json-values.js';
import type { FileHead } from '../format.js';

/** The generic CSV that DefectDojo imports does not have these. */
const OWN_HEADINGS = ['false_p', 'numerical_severity', 'found_by', 'title'];
/** It cuts a longer cell for Excel's sake, and ends it with three dots. */
const MAX_CELL_LENGTH = 32_767;

/** Undefined for a file that is not DefectDojo's export. */
export function headerOf({ syntax, text }: FileHead): HeaderLine | undefined {
  if (syntax !== 'text') return undefined;
  return [...possibleHeaders(text)].find(({ cells }) => {
    const headings = cells.map((heading) => heading.replaceAll('"', '').trim());
    return OWN_HEADINGS.every((heading) => headings.includes(heading));
  });
}

export const notAnExport = (): FileError =>
  new FileError('unknown_format', "The file is not DefectDojo's CSV export of findings.");

/** A row as the API would give it. */
export function toFinding(headings: string[], cells: string[], warn: Warn): Fields {
  const row = new Map<string, string>();
  for (const [index, cell] of cells.entries()) {
    // Cells are trimmed, so the word may have lost a space at either end.
    const text = cell.replace(/(?:^| )NEWLINE(?: |$)/g, '\n');
    if (cell !== '' && cell !== 'Value not supported') row.set(headings[index] ?? '', text);
  }
  const isCut = (name: string) => cells[headings.indexOf(name)]?.length === MAX_CELL_LENGTH;
  const ids = row.get('vulnerability_ids');
  if (isCut('endpoints') || isCut('notes') || ids?.includes('...')) warn('cut_list');

  return {
    ...Object.fromEntries(row),
    // The column without `_id` has the original's title.
    duplicate_finding: row.get('duplicate_finding_id'),
    endpoints: row
      .get('endpoints')
      ?.split('; ')
      .slice(0, isCut('endpoints') ? -1 : undefined),
    vulnerability_ids: ids?.split(/;|\.{3}/),
  };
}
