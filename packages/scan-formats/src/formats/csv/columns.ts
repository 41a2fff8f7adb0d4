import { fromSafeCell } from '@sortie/domain';
import { MAX_CSV_COLUMNS } from '../../limits.js';

/** The headings of each column, best first, in lower case and without spaces or punctuation. */
const HEADINGS = {
  title:
    'title name finding findingtitle findingname vulnerability vulnerabilityname issue issuename alert summary',
  severity: 'severity risk risklevel riskrating riskfactor rating criticality level priority',
  tool: 'tool toolname scanner foundby',
  ruleId: 'ruleid rule pluginid checkid templateid vulnidfromtool',
  scope: 'scope',
  url: 'url affectedurl uri endpoint endpoints location target host hostname asset',
  port: 'port',
  path: 'path',
  file: 'filepath file filename',
  line: 'line linenumber startline',
  anchor: 'anchor',
  method: 'method httpmethod',
  parameter: 'parameter param',
  locations: 'locations',
  cwe: 'cweid cwe cwes',
  cve: 'vulnerabilityid vulnerabilityids cve cveid',
  cvssVector: 'cvssvector cvssv4 cvssv4vector cvssv3 cvssv3vector cvss3vector vector',
  cvssScore: 'cvssscore cvssv4score cvssv3score cvss3score cvssv30basescore cvssbasescore cvss',
  description: 'description details detail desc synopsis',
  impact: 'impact',
  references: 'references reference seealso',
  evidence: 'evidence proof proofofconcept poc pluginoutput',
  steps: 'stepstoreproduce steps reproduction',
  remediation: 'mitigation remediation solution recommendation recommendations fix',
  status: 'status userstatus state',
  active: 'active',
  falsePositive: 'falsepositive falsep',
  mitigated: 'ismitigated mitigated',
  riskAccepted: 'riskaccepted acceptedrisk',
  outOfScope: 'outofscope',
  duplicate: 'duplicate',
  note: 'note notes comment comments justification',
  acceptedUntil: 'accepteduntil',
};

export type Column = keyof typeof HEADINGS;

/** The cells that are not blank. Of several columns with one meaning, the best that has a value gives it. */
export type Row = Partial<Record<Column, string>>;

/** The indexes of the columns with each meaning that the header has. */
export type Layout = Map<Column, number[]>;

const fold = (heading: string): string =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');

export function layoutOf(header: string[]): Layout {
  const folded = header.map(fold);
  const layout: Layout = new Map();
  for (const [column, headings] of Object.entries(HEADINGS)) {
    const indexes = headings
      .split(' ')
      .map((heading) => folded.indexOf(heading))
      .filter((index) => index !== -1);
    if (indexes.length > 0) layout.set(column as Column, indexes);
  }
  return layout;
}

export function toRow(cells: string[], layout: Layout): Row {
  const row: Row = {};
  for (const [column, indexes] of layout) {
    const value = indexes.map((index) => fromSafeCell(cells[index] ?? '').trim()).find(Boolean);
    if (value) row[column] = value;
  }
  return row;
}

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_LINES_BEFORE_HEADER = 50;

/** The lines that name two columns or more, whichever delimiter it takes to read them so, and where each begins. */
export function* findHeaders(head: string) {
  let offset = 0;
  for (const [index, text] of head.split('\n', MAX_LINES_BEFORE_HEADER + 1).entries()) {
    for (const delimiter of DELIMITERS) {
      const layout = layoutOf(text.split(delimiter, MAX_CSV_COLUMNS));
      if (layout.size >= 2) yield { layout, delimiter, line: index + 1, offset };
    }
    offset += text.length + 1;
  }
}
