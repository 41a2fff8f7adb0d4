import { hash } from 'node:crypto';
import type { Collector } from '../../results/collector.js';
import { type Endpoint, hostFinding, toHost } from '../../results/host-finding.js';
import { labelled, paragraphs } from '../../results/prose.js';
import { textOf } from '../../syntax/json-values.js';
import { childrenOf, parseXml, type XmlElement, type XmlTag } from '../../syntax/parse-xml.js';
import type { Format } from '../format.js';
import { loginsOf } from './logins.js';
import { hasFailed, vulnerabilitiesOf } from './scripts.js';

const NMAP = 'nmap';

/** The categories of a run. A scan of other ports, or with other scripts, says nothing of what this one found. */
interface Coverage {
  ports: string;
  scripts: string;
}

/** Progress reports, which a long scan has many of, and scripts that are about no host. */
const IGNORED = ['hosthint', 'taskbegin', 'taskprogress', 'taskend', 'target', 'prescript', 'postscript'];

export const nmapXml: Format = {
  detect: ({ tags: [root] }) => root?.name === 'nmaprun',

  async read(text, collector, { tags: [root] }) {
    const scans: XmlTag[] = [];
    let coverage: Coverage | undefined;
    const run = { hasFinished: false };
    collector.isDated = root?.attributes.start !== undefined;

    await parseXml(text, {
      ...Object.fromEntries(IGNORED.map((name) => [name, () => undefined])),
      scaninfo: (scan) => scans.push(scan),
      host: (host) => addHost(host, (coverage ??= coverageOf(scans, root?.attributes.args)), collector),
      finished: ({ attributes }) => (run.hasFinished = attributes.exit !== 'error'),
    });
    if (run.hasFinished) return;
    collector.addTool(NMAP, { isWhole: false });
    collector.warnings.add('incomplete_run');
  },
};

const MAX_LIST_LENGTH = 60;

/** Nmap's thousand default ports take 4 KB to list. */
const shortened = (list: string): string =>
  list.length > MAX_LIST_LENGTH ? `list ${hash('sha256', list).slice(0, 8)}` : list;

function coverageOf(scans: XmlTag[], commandLine = ''): Coverage {
  const lists = scans.map(
    ({ attributes: { protocol = '', services = '' } }) => `${protocol} ${shortened(services)}`,
  );
  const ports = lists.sort().join(', ') || 'no ports';
  const options = commandLine.matchAll(/ --?script[= ]("[^"]*"|\S+)| -(?:A|s[A-Z]*C[A-Z]*)(?= |$)/g);
  // A script may be given by its path, which differs between machines.
  const names = [...options].flatMap(([, list = 'default']) =>
    list.split(',').map((name) => name.replace(/^.*[/\\](?=.)|\.nse\b|"/g, '')),
  );
  return { ports, scripts: `${ports}, scripts ${shortened([...new Set(names)].sort().join(',')) || 'none'}` };
}

const attributesOf = (parent: XmlElement, name: string): XmlTag['attributes'] =>
  childrenOf(parent, name)[0]?.attributes ?? {};

const grandchildrenOf = (element: XmlElement, list: string, name: string): XmlElement[] =>
  childrenOf(element, list).flatMap((child) => childrenOf(child, name));

function addHost(element: XmlElement, coverage: Coverage, collector: Collector): void {
  const { state = 'up', reason } = attributesOf(element, 'status');
  if (state !== 'up') return;
  const addresses = childrenOf(element, 'address').map(({ attributes }) => attributes);
  const address = textOf(addresses.find(({ addrtype }) => addrtype !== 'mac')?.addr);
  const names = grandchildrenOf(element, 'hostnames', 'hostname').map(({ attributes }) => attributes.name);
  const ports = grandchildrenOf(element, 'ports', 'port');
  const ofHost = grandchildrenOf(element, 'hostscript', 'script');
  const scripts = [...ofHost, ...ports.flatMap((port) => childrenOf(port, 'script'))];

  const isPartial = element.attributes.timedout === 'true' || scripts.some(hasFailed);
  if (isPartial) collector.warnings.add('incomplete_host', `line ${element.line}`);
  // With -Pn every host is said to be up, so only a port's answer shows that it was reached.
  const states = [
    ...ports.map((port) => attributesOf(port, 'state').state),
    ...grandchildrenOf(element, 'ports', 'extraports').map(({ attributes }) => attributes.state),
  ];
  const hasSucceeded = reason !== 'user-set' || states.some((each) => each === 'open' || each === 'closed');
  for (const category of [coverage.ports, coverage.scripts]) {
    collector.addTool(NMAP, { host: address && toHost(address), category, isPartial, hasSucceeded });
  }

  for (const port of ports) {
    if (attributesOf(port, 'state').state === 'open') addPort(port, { address, names }, coverage, collector);
  }
  const warn = collector.warnings.at(`line ${element.line}`);
  const vulnerabilities = ofHost.flatMap((script) => [
    ...vulnerabilitiesOf(script, warn),
    ...loginsOf(script).found,
  ]);
  for (const { detail, ...found } of vulnerabilities) {
    const place = hostFinding({ address, names }, collector.count(element.line), detail);
    collector.add({ ...found, ...place, tool: NMAP, category: coverage.scripts });
  }
}

function addPort(element: XmlElement, host: Endpoint, coverage: Coverage, collector: Collector): void {
  const { portid: port = '', protocol = 'tcp' } = element.attributes;
  const { name, tunnel, method, product, version, extrainfo } = attributesOf(element, 'service');
  const [endpoint, position] = [{ ...host, port, protocol }, collector.count(element.line)];
  const service = name && name !== 'unknown' ? [tunnel, name].filter(Boolean).join('/') : undefined;
  const program = textOf([product, version].filter(Boolean).join(' '));
  const scripts = childrenOf(element, 'script');
  const logins = scripts.map(loginsOf);

  collector.add({
    ...hostFinding(endpoint, position),
    tool: NMAP,
    category: coverage.ports,
    ruleId: 'open-port',
    title: `Open port ${port}/${protocol}${service ? ` (${service})` : ''}`,
    severity: 'info',
    description: paragraphs(
      'The port answered the scanner.',
      service && method === 'table'
        ? 'The service was not probed: its name is the usual one for this port.'
        : '',
      labelled('Product', [program, extrainfo && `(${extrainfo})`].filter(Boolean).join(' ')),
      labelled(
        'CPE',
        grandchildrenOf(element, 'service', 'cpe')
          .map(({ text }) => text)
          .join(', '),
      ),
    ),
    evidence: paragraphs(...logins.map(({ id, output }) => labelled(`Output of ${id}`, output))),
    secrets: logins.flatMap(({ secrets }) => secrets),
  });
  const vulnerabilities = [
    ...scripts.flatMap((script) => vulnerabilitiesOf(script, collector.warnings.at(position), program)),
    ...logins.flatMap(({ found }) => found),
  ];
  for (const { detail, ...found } of vulnerabilities) {
    collector.countPart(position);
    collector.add({
      ...found,
      ...hostFinding(endpoint, position, detail),
      tool: NMAP,
      category: coverage.scripts,
    });
  }
}
