import { invalidAt, strayValueAt } from '../../file-error.js';
import { hasAnyKey, isObject, objectOf } from '../../syntax/json-values.js';
import { parseJson } from '../../syntax/parse-json.js';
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

  // Its results are the values of an object, and so are read all at once.
  read: (text, collector) =>
    parseJson(text, {
      '$.actions.*': () => undefined,
      $({ value, line }) {
        const { vulnerabilities, advisories, metadata } = objectOf(value);
        if (!hasAnyKey(value, ['auditReportVersion', 'vulnerabilities', 'advisories']))
          throw strayValueAt(line);
        const entries = vulnerabilities ?? advisories;
        if (!isObject(entries)) throw invalidAt(`line ${line}`, 'the report has no vulnerabilities section');

        // The report names no file, so only a category keeps two projects apart.
        const place = { folder: collector.givenCategory, path: 'package-lock.json' };
        const resultsOf = vulnerabilities ? resultsOfPackage : resultsOfAdvisory;
        for (const [key, entry] of Object.entries(entries)) {
          if (!isObject(entry)) throw invalidAt(`line ${line}`, 'a vulnerability is not an object');
          for (const toDraft of resultsOf(entry, key)) collector.add(toDraft(place, collector.count(line)));
        }
        collector.addTool(NPM_AUDIT, { hasSucceeded: isObject(metadata) });
      },
    }),
};
