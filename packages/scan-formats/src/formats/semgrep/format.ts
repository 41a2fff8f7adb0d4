import { invalidAt, strayValueAt } from '../../file-error.js';
import type { Collector } from '../../results/collector.js';
import { type Fields, hasAnyKey, isObject, listOf, objectOf, textOf } from '../../syntax/json-values.js';
import { parseJson } from '../../syntax/parse-json.js';
import type { Format } from '../format.js';
import { SEMGREP, toDraft } from './result.js';

/** Each has an item for every file or rule. */
const UNUSED_LISTS = ['paths.skipped', 'time.targets', 'time.rules', 'explanations', 'skipped_rules'];

export const semgrepJson: Format = { detect: ({ json }) => isReport(objectOf(json)), read };

/** Other tools have `results` and `errors` too, and an API description has `paths`. */
function isReport(report: Fields): boolean {
  const { results, errors, paths, version } = report;
  if (Array.isArray(objectOf(paths).scanned)) return true;
  if (hasAnyKey(report, ['interfile_languages_used', 'skipped_rules'])) return true;
  const [[result], [error]] = [listOf(results), listOf(errors)];
  if (result !== undefined) return hasAnyKey(result, ['check_id']);
  if (error !== undefined) return hasAnyKey(error, ['code']) && hasAnyKey(error, ['level']);
  const hasNoOtherKey = Object.keys(report).every((key) => /^(?:results|errors|paths|version)$/.test(key));
  return Array.isArray(results) && (Array.isArray(errors) || typeof version === 'string') && hasNoOtherKey;
}

function read(text: AsyncIterable<string>, collector: Collector): Promise<void> {
  let hasScanned = false;
  let faultLine: number | undefined;

  return parseJson(text, {
    ...Object.fromEntries(UNUSED_LISTS.map((list) => [`$.${list}.*`, () => undefined])),
    '$.results.*'({ value, line }) {
      if (!isObject(value)) throw invalidAt(`line ${line}`, 'a result is not an object');
      collector.add(toDraft(value, collector.count(line)));
    },
    '$.errors.*'({ value, line }) {
      if (mayHideResults(objectOf(value))) faultLine ??= line;
    },
    '$.paths.scanned.*'() {
      hasScanned = true;
    },
    $({ value, line }) {
      const { results } = objectOf(value);
      if (results === undefined) throw strayValueAt(line);
      if (!Array.isArray(results)) throw invalidAt(`line ${line}`, 'the results are not a list');
      if (faultLine !== undefined) collector.warnings.add('incomplete_run', `line ${faultLine}`);
      collector.addTool(SEMGREP, { isWhole: faultLine === undefined, hasSucceeded: hasScanned });
      faultLine = undefined;
    },
  });
}

/** A file that timed out is only a warning. One with a few lines that could not be parsed was still scanned. */
const mayHideResults = ({ level, type }: Fields): boolean =>
  textOf(level)?.toLowerCase() !== 'info' && listOf(type)[0] !== 'PartialParsing';
