import type { Collector } from '../../results/collector.js';
import { fieldsOf, type XmlElement, type XmlHandlers } from '../../syntax/parse-xml.js';
import { ZapReport } from './zap-report.js';

export function zapXmlHandlers(collector: Collector): XmlHandlers {
  collector.recognise('zap-xml');
  const report = new ZapReport(collector);

  return new Map<string, (element: XmlElement) => void>([
    ['instance', (instance) => report.addInstance(fieldsOf(instance), instance.line)],
    ['alertitem', (alert) => report.endAlert(fieldsOf(alert), alert.line)],
    ['site', (site) => report.endSite(site.attributes.name)],
    ['OWASPZAPReport', () => report.end()],
  ]);
}
