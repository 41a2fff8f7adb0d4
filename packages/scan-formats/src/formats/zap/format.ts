import { invalidAt, strayValueAt } from '../../file-error.js';
import type { Collector } from '../../results/collector.js';
import { type Fields, isObject, listOf, objectOf } from '../../syntax/json-values.js';
import { type JsonItem, parseJson } from '../../syntax/parse-json.js';
import { fieldsOf, parseXml } from '../../syntax/parse-xml.js';
import type { Format } from '../format.js';
import { isGitlabReport } from '../gitlab/format.js';
import { ZapReport } from './report.js';

export const zapXml: Format = {
  detect: ({ tags: [root] }) => root?.name === 'OWASPZAPReport',

  async read(text, collector, { tags: [root] }) {
    const report = new ZapReport(collector);
    collector.isDated = root?.attributes.generated !== undefined;
    await parseXml(text, {
      instance: (instance) => report.addInstance(fieldsOf(instance), instance.line),
      alertitem: (alert) => report.endAlert(fieldsOf(alert), alert.line),
      site: (site) => report.endSite(site.attributes.name),
    });
    report.end();
  },
};

export const zapJson: Format = {
  // GitLab's older DAST reports begin as ZAP's do.
  detect: ({ json }) => isReport(objectOf(json)) && !isGitlabReport(json),
  read: readJson,
};

const isReport = (document: Fields): boolean =>
  Array.isArray(document.site) || 'alerts' in objectOf(document.site) || '@generated' in document;

function readJson(text: AsyncIterable<string>, collector: Collector): Promise<void> {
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

  return parseJson(text, {
    '$.site.*.alerts.*.instances.*': addInstance,
    '$.site.alerts.*.instances.*': addInstance,
    '$.site.*.alerts.*': endAlert,
    '$.site.alerts.*': endAlert,
    '$.site.*': endSite,
    $({ value, line }) {
      const document = objectOf(value);
      if (!isReport(document)) throw strayValueAt(line);
      for (const site of listOf(document.site)) endSite({ value: site, line });
      report.end();
      collector.isDated ||= '@generated' in document;
    },
  });
}

function checked(value: unknown, line: number, what: string): Fields {
  if (isObject(value)) return value;
  throw invalidAt(`line ${line}`, `${what} is not an object`);
}
