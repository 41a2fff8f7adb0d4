import { invalidAt, strayValueAt } from '../../file-error.js';
import { UNNAMED_IMAGE } from '../../results/artifact.js';
import { Backlog } from '../../results/backlog.js';
import type { Collector } from '../../results/collector.js';
import { hasAnyKey, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import { parseJson } from '../../syntax/parse-json.js';
import type { Format } from '../format.js';
import { OSV_SCANNER } from './findings.js';
import { type Entry, toDrafts } from './package.js';

/** Its SARIF leaves this out. */
const GITHUB_WORKSPACE = /^\/github\/workspace\//;
const OWN_KEYS = ['experimental_config', 'image_metadata'];

export const osvJson: Format = {
  detect({ json }) {
    const { results, ...others } = objectOf(json);
    if (hasAnyKey(others, OWN_KEYS)) return true;
    const [first] = listOf(results);
    // Older versions write nothing but an empty list when they find nothing.
    if (first === undefined) return results !== undefined && Object.keys(others).length === 0;
    return hasAnyKey(first, ['packages']) || hasAnyKey(objectOf(first).source, ['path']);
  },
  read,
};

/** That an image was scanned is said after its results, so they wait for the report to end. */
function read(text: AsyncIterable<string>, collector: Collector): Promise<void> {
  const entries = new Backlog<Entry & { source: number }>();
  /** Those of the sources that have results. */
  const paths: (string | undefined)[] = [];
  let hasNewEntries = false;
  let hasSources = false;

  return parseJson(text, {
    '$.results.*.packages.*'({ value, line }) {
      const fields = objectOf(value);
      const results = [...listOf(fields.vulnerabilities), ...textsOf(fields.license_violations)];
      if (results.length === 0) return;
      entries.add({ fields, positions: results.map(() => collector.count(line)), source: paths.length });
      hasNewEntries = true;
    },
    // A record lists every version that it affects.
    '$.results.*.packages.*.vulnerabilities.*.affected.*.versions.*': () => undefined,
    '$.results.*'({ value, line }) {
      const { source, packages } = objectOf(value);
      if (!Array.isArray(packages)) throw invalidAt(`line ${line}`, 'a source has no list of packages');
      if (hasNewEntries) paths.push(textOf(objectOf(source).path)?.replace(GITHUB_WORKSPACE, ''));
      hasNewEntries = false;
      hasSources = true;
    },
    '$.experimental_generic_findings.*': ({ line }) =>
      collector.warnings.add('skipped_experimental', `line ${line}`),
    $({ value, line }) {
      const { results } = objectOf(value);
      if (results === undefined) throw strayValueAt(line);
      if (!Array.isArray(results ?? [])) throw invalidAt(`line ${line}`, 'the results are not a list');

      const image = hasAnyKey(value, ['image_metadata']) ? UNNAMED_IMAGE : undefined;
      for (const entry of entries.drain()) {
        for (const draft of toDrafts(entry, { image, path: paths[entry.source] })) {
          collector.add({ ...draft, category: image });
        }
      }
      // Any tool could have written a bare `{"results":[]}`.
      const hasSucceeded = results !== null && (hasSources || hasAnyKey(value, OWN_KEYS));
      collector.addTool(OSV_SCANNER, { category: image, hasSucceeded });
    },
  });
}
