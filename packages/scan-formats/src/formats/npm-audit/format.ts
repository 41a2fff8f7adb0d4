import { invalidAt, strayValueAt } from '../../file-error.js';
import type { Collector } from '../../results/collector.js';
import { hasAnyKey, isObject, objectOf } from '../../syntax/json-values.js';
import { type JsonHandlers, type MemberHandlers, parseJson } from '../../syntax/parse-json.js';
import type { Format } from '../format.js';
import { NPM_AUDIT, resultsOfAdvisory, resultsOfPackage } from './advisory.js';

export const npmAuditJson: Format = {
  detect({ json }) {
    const { vulnerabilities, advisories, actions, metadata } = objectOf(json);
    return (
      hasAnyKey(json, ['auditReportVersion']) ||
      Object.values(objectOf(vulnerabilities)).some((entry) => hasAnyKey(entry, ['via'])) ||
      (isObject(vulnerabilities) && isObject(objectOf(metadata).vulnerabilities)) ||
      isObject(advisories) ||
      (Array.isArray(actions) && hasAnyKey(actions[0], ['resolves']))
    );
  },

  read,
};

function read(text: AsyncIterable<string>, collector: Collector): Promise<void> {
  // The report names no file, so only a category keeps two projects apart.
  const place = { folder: collector.givenCategory, path: 'package-lock.json' };

  const readerOf =
    (resultsOf: typeof resultsOfPackage): MemberHandlers[string] =>
    (key, { value: entry, line }) => {
      if (!isObject(entry)) throw invalidAt(`line ${line}`, 'a vulnerability is not an object');
      for (const toDraft of resultsOf(entry, key)) collector.add(toDraft(place, collector.count(line)));
    };

  const handlers: JsonHandlers = {
    '$.actions.*': () => undefined,
    '$.actions.*.resolves.*': () => undefined,
    $({ value, line }) {
      const { vulnerabilities, advisories, metadata } = objectOf(value);
      if (!hasAnyKey(value, ['auditReportVersion', 'vulnerabilities', 'advisories']))
        throw strayValueAt(line);
      if (!isObject(vulnerabilities ?? advisories))
        throw invalidAt(`line ${line}`, 'the report has no vulnerabilities section');
      collector.addTool(NPM_AUDIT, { hasSucceeded: isObject(metadata) });
    },
  };
  return parseJson(text, handlers, {
    '$.vulnerabilities': readerOf(resultsOfPackage),
    '$.advisories': readerOf(resultsOfAdvisory),
  });
}
