// The "CSV Results" report of OpenVAS and Greenbone.
import { vulnerabilityIdsIn } from '@sortie/domain';
import type { Draft } from '../../results/draft.js';
import { withoutGuessedPasswords } from '../../results/guessed-passwords.js';
import { hostFinding, toHost } from '../../results/host-finding.js';
import { labelled, paragraphs } from '../../results/prose.js';
import { scannerCsv } from '../scanner-csv.js';

const OPENVAS = 'openvas';

const HEADINGS = {
  address: 'ip',
  hostName: 'hostname',
  port: 'port',
  protocol: 'portprotocol',
  score: 'cvss',
  severity: 'severity',
  quality: 'qod',
  name: 'nvtname',
  oid: 'nvtoid',
  cves: 'cves',
  summary: 'summary',
  insight: 'vulnerabilityinsight',
  impact: 'impact',
  affected: 'affectedsoftwareos',
  result: 'specificresult',
  product: 'productdetectionresult',
  solution: 'solution',
  references: 'otherreferences',
  timestamp: 'timestamp',
};
type Row = Partial<typeof HEADINGS>;

/** A CVE scan leaves the port's column empty. */
const PRODUCT_PORT = /^The product was found at: (\d{1,5}\/(?:tcp|udp))\b/m;
/** A test reports each installation of a program on its own. */
const INSTALLATION = /^(?:path \/ port:|The product was found at:)[ \t]+(?!\d+\/(?:tcp|udp))(\S.*)/m;
const PASSED_POLICY = /^Compliant:[ \t]+YES\b/m;

export const openvasCsv = scannerCsv({
  headings: HEADINGS,
  required: ['address', 'name'],

  onRow(row, line, collector, generic) {
    collector.isDated ||= row.timestamp !== undefined;
    // The scanner's own message, such as that a test timed out.
    const isPartial = row.severity?.toLowerCase() === 'error';
    collector.addTool(OPENVAS, { host: row.address && toHost(row.address), isPartial, hasSucceeded: true });
    if (isPartial) collector.warnings.add('incomplete_host', `line ${line}`);
    if (isPartial || PASSED_POLICY.test(row.result ?? '')) return;

    const draft = toDraft(row, collector.count(line));
    collector.add({ ...draft, ...generic, triage: draft.triage ?? generic.triage });
  },
});

function toDraft(row: Row, position: string): Draft {
  const { address, protocol, result = '', severity = '' } = row;
  const port = row.port ?? PRODUCT_PORT.exec(result)?.[1];
  const place = hostFinding({ address, names: [row.hostName], port, protocol }, position);
  const isFalsePositive = /^false positive$/i.test(severity);
  const isUnrated = isFalsePositive || /^(?:log|debug)$/i.test(severity);
  const { evidence, secrets } = withoutGuessedPasswords(row.result);
  // A CVE scan has the id in place of a test's, or only as its name.
  const listedIds = vulnerabilityIdsIn(`${row.oid ?? ''} ${row.cves ?? ''}`);

  return {
    ...place,
    locations: [...place.locations, ...(INSTALLATION.exec(result)?.slice(1) ?? [])],
    tool: OPENVAS,
    ruleId: row.oid,
    title: row.name,
    severity: isUnrated ? 'info' : row.severity,
    cvssScore: isUnrated ? undefined : row.score,
    vulnerabilityIds: listedIds.length > 0 ? listedIds : vulnerabilityIdsIn(row.name),
    description: paragraphs(
      row.summary,
      row.insight,
      labelled('Impact', row.impact),
      labelled('Affected', row.affected),
    ),
    references: row.references?.split(/,?\s+|,(?=https?:|URL:)/).filter(Boolean),
    evidence: paragraphs(
      evidence,
      row.product,
      labelled('Quality of detection', row.quality && `${row.quality}%`),
    ),
    secrets,
    remediation: row.solution,
    triage: isFalsePositive ? { status: 'false_positive' } : undefined,
  };
}
