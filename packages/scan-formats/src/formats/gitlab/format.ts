import { invalidAt, strayValueAt } from '../../file-error.js';
import { Backlog } from '../../results/backlog.js';
import type { Collector } from '../../results/collector.js';
import { type Fields, hasAnyKey, isObject, listOf, objectOf, textOf } from '../../syntax/json-values.js';
import { type JsonItem, parseJson } from '../../syntax/parse-json.js';
import type { Format } from '../format.js';
import { toDraft, toolOf } from './vulnerability.js';

/** Older DAST reports hold ZAP's own report too, under `site` and `spider`. */
const UNUSED_LISTS = [
  ...['dependency_files', 'dependency_files.*.dependencies', 'remediations', 'scan.scanned_resources'],
  ...['site', 'site.*.alerts', 'site.*.alerts.*.instances', 'spider.result.urlsInScope'],
];
const SCAN_KEYS = ['analyzer', 'scanner', 'scanned_resources', 'messages'];
const LOCATION_KEYS = ['file', 'dependency', 'image', 'hostname', 'crash_type'];
const VULNERABILITY_KEYS = ['scanner', 'category', 'cve', 'name', 'message'];

export const gitlabJson: Format = { detect: ({ json }) => isGitlabReport(json), read };

export function isGitlabReport(json: unknown): boolean {
  const report = objectOf(json);
  const { scan, version, vulnerabilities, remediations, dependency_files: files } = report;
  if (hasAnyKey(scan, SCAN_KEYS) || Array.isArray(remediations) || Array.isArray(files)) return true;
  if (!Array.isArray(vulnerabilities)) return false;
  // CycloneDX has a version too, which is a whole number.
  const hasSchemaVersion =
    typeof version === 'string' && /^\d+\.\d/.test(version) && !('bomFormat' in report);
  const first = objectOf(vulnerabilities[0]);
  const isLocated = hasAnyKey(first.location, LOCATION_KEYS) && hasAnyKey(first, VULNERABILITY_KEYS);
  return hasSchemaVersion || Array.isArray(first.identifiers) || isLocated;
}

/** The scanner is named after its results, so they wait for the report to end. */
function read(text: AsyncIterable<string>, collector: Collector): Promise<void> {
  const results = new Backlog<{ vulnerability: Fields; position: string }>();

  function endReport({ value, line }: JsonItem): void {
    if (!hasAnyKey(value, ['vulnerabilities', 'scan'])) throw strayValueAt(line);
    const report = objectOf(value);
    if (!Array.isArray(report.vulnerabilities ?? [])) {
      throw invalidAt(`line ${line}`, 'the vulnerabilities are not a list');
    }
    const scan = objectOf(report.scan);
    const isWhole = Array.isArray(report.vulnerabilities) && !hasFailed(scan);
    if (!isWhole) collector.warnings.add('incomplete_run', `line ${line}`);
    const run = { isWhole, hasSucceeded: scan.status === 'success' };

    let isEmpty = true;
    for (const { vulnerability, position } of results.drain()) {
      const draft = toDraft(vulnerability, scan, position);
      collector.addTool(draft.tool, { ...run, category: draft.category });
      collector.add(draft);
      isEmpty = false;
    }
    if (isEmpty) collector.addTool(toolOf(scan.scanner), { ...run, category: textOf(scan.type) });
    // Only its results name its image, which is part of their category.
    if (isEmpty && scan.type === 'container_scanning' && collector.givenCategory === undefined) {
      collector.warnings.add('needs_category');
    }
    collector.isDated ||= hasAnyKey(scan, ['start_time', 'end_time']);
  }

  return parseJson(text, {
    ...Object.fromEntries(UNUSED_LISTS.map((list) => [`$.${list}.*`, () => undefined])),
    '$.vulnerabilities.*'({ value, line }) {
      if (!isObject(value)) throw invalidAt(`line ${line}`, 'a vulnerability is not an object');
      results.add({ vulnerability: value, position: collector.count(line) });
    },
    $: endReport,
  });
}

const hasFailed = ({ status, messages }: Fields): boolean =>
  (status ?? 'success') !== 'success' || listOf(messages).some((each) => objectOf(each).level === 'fatal');
