import { invalidAt } from '../../file-error.js';
import type { Collector } from '../../results/collector.js';
import { type Fields, isObject, listOf, objectOf } from '../../syntax/json-values.js';
import type { JsonItem } from '../../syntax/parse-json.js';
import type { JsonReader } from '../json-reader.js';
import { ZapReport } from './zap-report.js';

export function zapJsonReader(collector: Collector): JsonReader {
  const report = new ZapReport(collector);

  function addInstance({ value, line }: Omit<JsonItem, 'root'>): void {
    report.addInstance(checked(value, line, 'an instance'), line);
  }

  // Reports that were converted from XML have a lone item in place of its list, and those are still in their parent.
  function endAlert({ value, line }: Omit<JsonItem, 'root'>): void {
    const alert = checked(value, line, 'an alert');
    for (const instance of listOf(alert.instances)) addInstance({ value: instance, line });
    report.endAlert(alert, line);
  }

  function endSite({ value, line }: Omit<JsonItem, 'root'>): void {
    const site = checked(value, line, 'a site');
    for (const alert of listOf(site.alerts)) endAlert({ value: alert, line });
    report.endSite(site['@name']);
  }

  return {
    format: 'zap-json',
    recognises: (document) =>
      Array.isArray(document.site) || 'alerts' in objectOf(document.site) || '@generated' in document,
    lists: {
      '$.site.*.alerts.*.instances.*': addInstance,
      '$.site.alerts.*.instances.*': addInstance,
      '$.site.*.alerts.*': endAlert,
      '$.site.alerts.*': endAlert,
      '$.site.*': endSite,
    },
    end(document, line) {
      for (const site of listOf(document.site)) endSite({ value: site, line });
      report.end();
    },
  };
}

function checked(value: unknown, line: number, what: string): Fields {
  if (isObject(value)) return value;
  throw invalidAt(`line ${line}`, `${what} is not an object`);
}
