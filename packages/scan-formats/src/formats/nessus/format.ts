import { Backlog } from '../../results/backlog.js';
import type { Collector } from '../../results/collector.js';
import { toHost } from '../../results/host-finding.js';
import { labelled, paragraphs } from '../../results/prose.js';
import { textOf } from '../../syntax/json-values.js';
import { childrenOf, parseXml, type XmlElement } from '../../syntax/parse-xml.js';
import type { Format } from '../format.js';
import { addItem, type Item, NESSUS } from './result.js';

const ignore = (): void => undefined;

export const nessusXml: Format = {
  detect: ({ tags: [root] }) => root?.name === 'NessusClientData_v2',

  read(text, collector) {
    // A host's name is known only when its element ends, and its items may be too many to hold as they are.
    const items = new Backlog<Item>();
    return parseXml(text, {
      // The policy lists every plugin, and may hold the scanner's credentials.
      PluginItem: ignore,
      Policy: ignore,
      ReportItem: (item) => items.add(toItem(item)),
      ReportHost: (host) => addHost(host, items.drain(), collector),
    });
  },
};

function addHost(element: XmlElement, items: Iterable<Item>, collector: Collector): void {
  const tags = childrenOf(element, 'HostProperties').flatMap(({ children }) => children);
  const properties = new Map(tags.map(({ attributes, text }) => [attributes.name, textOf(text)]));
  const name = textOf(element.attributes.name);
  const address = properties.get('host-ip') ?? name;
  const [hasStarted, hasEnded] = [properties.has('HOST_START'), properties.has('HOST_END')];
  const isPartial = hasStarted && !hasEnded;

  collector.isDated ||= hasStarted || hasEnded;
  if (isPartial) collector.warnings.add('incomplete_host', `line ${element.line}`);
  collector.addTool(NESSUS, { host: address && toHost(address), isPartial, hasSucceeded: hasEnded });
  const host = { address, names: [name, properties.get('host-fqdn')] };
  for (const item of items) addItem(item, host, collector);
}

function toItem(element: XmlElement): Item {
  const { attributes, line } = element;
  const field = (name: string) =>
    textOf(
      childrenOf(element, name)
        .map(({ text }) => unindented(text))
        .join('\n'),
    );

  return {
    line,
    pluginId: textOf(attributes.pluginID),
    name: textOf(attributes.pluginName) ?? field('plugin_name'),
    severity: textOf(attributes.severity) ?? field('risk_factor'),
    port: attributes.port,
    protocol: attributes.protocol,
    synopsis: field('synopsis'),
    description: field('cm:compliance-info') ?? field('description'),
    solution: field('cm:compliance-solution') ?? field('solution'),
    references: field('cm:compliance-see-also') ?? field('see_also'),
    output: paragraphs(
      field('plugin_output'),
      labelled('Result', field('cm:compliance-result')),
      labelled('Found', field('cm:compliance-actual-value')),
      labelled('Expected', field('cm:compliance-policy-value')),
    ),
    cves: field('cve'),
    cwes: field('cwe'),
    crossReferences: field('xref'),
    cvss2Score: field('cvss_base_score') ?? field('cvss'),
    cvss2Vector: field('cvss_vector'),
    cvss3Score: field('cvss3_base_score') ?? field('cvssv3'),
    cvss3Vector: field('cvss3_vector'),
    cvss4Score: field('cvss4_base_score'),
    cvss4Vector: field('cvss4_vector'),
    checkName: field('cm:compliance-check-name'),
    checkResult: field('cm:compliance-result'),
  };
}

/** A file that has been reformatted has every line after the first indented with its element. */
function unindented(text: string): string {
  const [first = '', ...rest] = text.trim().split('\n');
  const indent = rest.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return [first, ...rest.map((line) => line.slice(indent))].join('\n');
}
