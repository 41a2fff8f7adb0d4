// The CSV of Nessus, of Tenable Security Center (Tenable.sc) and of Tenable Vulnerability Management (Tenable.io).
import type { FileTriage } from '../../types.js';
import { scannerCsv } from '../scanner-csv.js';
import { addItem } from './result.js';

const HEADINGS = {
  pluginId: 'pluginid plugin definitionid',
  name: 'pluginname definitionname name',
  severity: 'severity risk definitionseverity',
  address:
    'ipaddress assetdisplayipv4address assetipv4addresses assetdisplayipv6address host assetname dnsname',
  hostName: 'fqdn dnsname assetdisplayfqdn assethostname',
  scannedAs: 'host assetname',
  port: 'port',
  protocol: 'protocol',
  synopsis: 'synopsis definitionsynopsis',
  description: 'description definitiondescription',
  solution: 'solution stepstoremediate definitionsolution',
  references: 'seealso definitionseealso',
  output: 'pluginoutput plugintext output',
  cves: 'cve definitioncve',
  cwes: 'cwe definitioncwe',
  crossReferences: 'xref crossreferences',
  cvss2Score: 'cvssv20basescore cvssv2basescore cvssbasescore definitioncvss2basescore cvss',
  cvss2Vector: 'cvssv2vector cvssvector definitioncvss2basevector',
  cvss3Score: 'cvssv30basescore cvssv3basescore cvss3basescore definitioncvss3basescore cvssv3',
  cvss3Vector: 'cvssv3vector cvss3vector definitioncvss3basevector',
  cvss4Score: 'cvssv40basescore cvssv4basescore cvss4basescore definitioncvss4basescore',
  cvss4Vector: 'cvssv4vector cvss4vector definitioncvss4basevector',
  checkType: 'checktype',
  state: 'vulnerabilitystate state',
  modification: 'modification riskmodified',
  note: 'acceptriskcomment recastreason',
  lastSeen: 'lastobserved lastfound lastseen hostend',
};

/** The scanner of web apps leaves out a default port in CSV, and gives it in XML. */
const WEB_PORTS = new Map<string | undefined, string>([
  ['http', '80'],
  ['https', '443'],
]);

export const tenableCsv = scannerCsv({
  headings: HEADINGS,
  required: ['pluginId', 'name', 'severity', 'address', 'port'],

  onRow(row, line, collector, generic) {
    collector.isDated ||= row.lastSeen !== undefined;
    const item = {
      ...row,
      line,
      port: row.port ?? WEB_PORTS.get(row.protocol?.toLowerCase()),
      output: row.output?.replace(/^Plugin Output:\s*/, ''),
      // Security Center gives each compliance check a plugin of its own.
      checkName: row.checkType?.toLowerCase() === 'compliance' ? row.name : undefined,
    };
    const host = { address: row.address?.split(',', 1)[0], names: [row.scannedAs, row.hostName] };
    addItem(item, host, collector, { ...generic, triage: triageOf(row) ?? generic.triage });
  },
});

function triageOf({ state, modification, note }: Partial<typeof HEADINGS>): FileTriage | undefined {
  if (state?.toLowerCase() === 'fixed') return { status: 'fixed' };
  return modification?.toLowerCase() === 'accepted' ? { status: 'accepted_risk', note } : undefined;
}
