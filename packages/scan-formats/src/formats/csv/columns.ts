import { layoutBy, possibleHeaders, type TableLayout, type TableRow } from '../../syntax/csv-table.js';

/** In the form that `Headings` describes. */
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
  component: 'componentname packagename pkgname package component',
  version: 'componentversion packageversion installedversion version',
  fixedVersion: 'fixedversion fixversion fixedin',
  ecosystem: 'ecosystem',
  purl: 'purl packageurl',
  affectedVersions: 'affectedversions',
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

export type Row = TableRow<Column>;
export type Layout = TableLayout<Column>;

export const layoutOf = (header: string[]): Layout => layoutBy(HEADINGS, header);

/** The lines that name two columns or more, whichever delimiter it takes to read them so, and where each begins. */
export function* findHeaders(head: string) {
  for (const { cells, ...header } of possibleHeaders(head)) {
    const layout = layoutOf(cells);
    // A list of names and versions is an inventory, and no report.
    if (layout.size - Number(layout.has('version')) >= 2) yield { layout, ...header };
  }
}
