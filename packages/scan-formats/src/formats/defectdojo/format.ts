import { invalidAt, strayValueAt } from '../../file-error.js';
import { readTable, toRow } from '../../syntax/csv-table.js';
import { type Fields, isObject, listOf, objectOf, textOf } from '../../syntax/json-values.js';
import { parseJson } from '../../syntax/parse-json.js';
import { layoutOf } from '../csv/columns.js';
import { formerIdentityOf } from '../csv/row.js';
import type { Format } from '../format.js';
import { headerOf, notAnExport, toFinding } from './export.js';
import { FindingList } from './finding-list.js';

const REPORT_KEYS = [
  'findings',
  'name',
  'type',
  'version',
  'description',
  'dynamic_tool',
  'static_tool',
  'soc',
];
const REQUIRED_KEYS = ['title', 'severity', 'description'];

/** Other tools have a list of `findings` too. A long description may hide the rest of the first. */
function isGenericReport(document: Fields): boolean {
  if (!Array.isArray(document.findings) || 'format' in document || 'exportedAt' in document) return false;
  const [first] = listOf(document.findings);
  const has = (key: string) => key in objectOf(first);
  const hasOwnKeys = Object.keys(document).every((key) => REPORT_KEYS.includes(key));
  const mayBeFinding = first === undefined || has('description') || (has('title') && has('severity'));
  return REQUIRED_KEYS.every(has) || (hasOwnKeys && mayBeFinding);
}

/** DefectDojo's generic findings format. It may also have the API's fields, which is how a migration sends them. */
export const defectDojoJson: Format = {
  detect: ({ json }) => isGenericReport(objectOf(json)),

  async read(text, collector) {
    const list = new FindingList(collector);
    let report: Fields | undefined;
    await parseJson(text, {
      '$.findings.*'({ value, line }) {
        if (!isObject(value)) throw invalidAt(`line ${line}`, 'a finding is not an object');
        list.add(value, line);
      },
      $({ value, line }) {
        if (report || !Array.isArray(objectOf(value).findings)) throw strayValueAt(line);
        report = objectOf(value);
      },
    });
    list.end(textOf(report?.type));
  },
};

/** What DefectDojo's "CSV Export" of findings writes. */
export const defectDojoCsv: Format = {
  detect: (head) => headerOf(head) !== undefined,

  async read(text, collector, head) {
    const header = headerOf(head);
    if (!header) throw notAnExport();
    const list = new FindingList(collector);
    await readTable(text, header, collector.warnings, (headings) => {
      const layout = layoutOf(headings);
      return (cells, line) => {
        const finding = toFinding(headings, cells, collector.warnings.at(`line ${line}`));
        list.add(finding, line, formerIdentityOf(toRow(cells, layout), layout));
      };
    });
    list.end();
  },
};
