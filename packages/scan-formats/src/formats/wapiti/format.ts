import { invalidAt, strayValueAt } from '../../file-error.js';
import { Backlog } from '../../results/backlog.js';
import type { Collector } from '../../results/collector.js';
import { type Fields, hasAnyKey, isObject, objectOf, textOf } from '../../syntax/json-values.js';
import { type JsonItem, parseJson } from '../../syntax/parse-json.js';
import type { Format } from '../format.js';
import { toDraft, WAPITI } from './entry.js';

const SECTIONS = ['vulnerabilities', 'anomalies', 'additionals'];

export const wapitiJson: Format = { detect: ({ json }) => isReport(objectOf(json)), read };

const isReport = ({ classifications, anomalies, additionals, infos }: Fields): boolean =>
  [classifications, anomalies, additionals].some(isObject) || hasAnyKey(infos, ['target']);

/** The host is named after the results, so they wait for the report to end. */
function read(text: AsyncIterable<string>, collector: Collector): Promise<void> {
  const entries = new Backlog<{ entry: Fields; name: string; position: string }>();

  function addEntry({ value: entry, list: name = '', line }: JsonItem): void {
    if (!isObject(entry)) throw invalidAt(`line ${line}`, 'a result is not an object');
    entries.add({ entry, name, position: collector.count(line) });
  }

  function endReport({ value, line }: JsonItem): void {
    const report = objectOf(value);
    if (!('vulnerabilities' in report)) throw strayValueAt(line);
    for (const section of SECTIONS) {
      const lists = report[section] ?? {};
      if (isObject(lists) && Object.values(lists).every((list) => Array.isArray(list ?? []))) continue;
      throw invalidAt(`line ${line}`, `the ${section} are not lists by category`);
    }

    const [infos, classifications] = [objectOf(report.infos), objectOf(report.classifications)];
    const target = URL.parse(textOf(infos.target) ?? '');
    const category = target ? target.origin + target.pathname : undefined;
    const scan = { origin: target?.origin, version: textOf(infos.version), classifications };
    for (const { entry, name, position } of entries.drain()) {
      collector.add({ ...toDraft(entry, name, scan, position), category });
    }
    collector.addTool(WAPITI, { category, hasSucceeded: Number(textOf(infos.crawled_pages_nbr)) > 0 });
    collector.isDated ||= 'date' in infos;
  }

  return parseJson(text, {
    ...Object.fromEntries(SECTIONS.map((section) => [`$.${section}.*.*`, addEntry])),
    $: endReport,
  });
}
