import { strayValueAt } from '../../file-error.js';
import type { Collector } from '../../results/collector.js';
import { objectOf } from '../../syntax/json-values.js';
import { type JsonItem, parseJson } from '../../syntax/parse-json.js';
import type { Format } from '../format.js';
import { Payloads } from './payloads.js';
import { NUCLEI, templateOf, toDraft } from './result.js';

/** A head may end before a long result's `template-id`, if its keys were sorted. */
const looksLikeResult = (value: unknown): boolean =>
  templateOf(objectOf(value)) !== undefined ||
  ['curl-command', 'extracted-results', 'matched-at'].some((key) => key in objectOf(value));

export const nucleiLines: Format = {
  // Nuclei writes nothing at all when it finds nothing.
  detect: ({ text, json }) => text.trim() === '' || looksLikeResult(json),

  read(text, collector) {
    collector.addTool(NUCLEI);
    return parseJson(text, { $: resultReader(collector) });
  },
};

export const nucleiJson: Format = {
  detect: ({ json }) => Array.isArray(json) && (json.length === 0 || looksLikeResult(json[0])),

  read(text, collector) {
    collector.addTool(NUCLEI);
    return parseJson(text, {
      '$.*': resultReader(collector),
      $({ value, line }) {
        if (!Array.isArray(value)) throw strayValueAt(line);
      },
    });
  },
};

function resultReader(collector: Collector) {
  const payloads = new Payloads();
  return ({ value, line }: JsonItem): void => {
    const result = objectOf(value);
    if (templateOf(result) === undefined) throw strayValueAt(line);
    collector.isDated ||= 'timestamp' in result;
    if (result['matcher-status'] === false) {
      collector.warnings.add('skipped_non_match', `line ${line}`);
      return;
    }

    const draft = toDraft(result, collector.count(line));
    if (payloads.isAnother(result, draft)) collector.warnings.add('merged_payloads', draft.position);
    collector.add(draft);
  };
}
