import { unknownFormat } from '../file-error.js';
import type { Collector } from '../results/collector.js';
import { parseXml } from '../syntax/parse-xml.js';
import { burpHandlers } from './burp.js';
import { zapXmlHandlers } from './zap/zap-xml.js';

/** HTML is rarely well-formed as far as its root element. */
const HTML = /^\s*(?:<!--[^]*?-->\s*)?<(?:!doctype html|html)\b/i;

const OTHER_XML = 'XML of some other kind';
/** By root element, in lower case. */
const OTHER_DOCUMENTS = new Map<string, [name: string, advice?: string]>([
  ['nessusclientdata_v2', ['a Nessus XML report', 'Export it as CSV instead']],
  ['nmaprun', ['an Nmap XML report']],
  ['items', ["Burp's saved HTTP items", 'Use "Report selected issues", and choose XML']],
  ['workbook', ['an Excel XML workbook', 'Save it as CSV']],
  ['testsuites', ['a JUnit XML report']],
]);

export async function readXml(
  head: string,
  text: AsyncIterable<string>,
  collector: Collector,
): Promise<void> {
  if (HTML.test(head)) throw unknownFormat('an HTML page', 'Export the report as XML, JSON or SARIF instead');
  await parseXml(text, (root, attributes) => {
    if (root === 'OWASPZAPReport') return zapXmlHandlers(collector);
    if (root === 'issues') return burpHandlers(collector, attributes);
    const [name, advice] = OTHER_DOCUMENTS.get(root.toLowerCase()) ?? [OTHER_XML];
    throw unknownFormat(name, advice);
  });
  if (!collector.format) throw unknownFormat(OTHER_XML);
}
