import { type FileError, invalidAt, unknownFormat } from '../file-error.js';
import { nameOf } from '../format-hint.js';
import type { Collector } from '../results/collector.js';
import { type Fields, objectOf } from '../syntax/json-values.js';
import { type JsonHandlers, parseJson } from '../syntax/parse-json.js';
import { nucleiLinesReader, readNucleiResult, isNucleiResult, NUCLEI } from './nuclei.js';
import { sarifReader } from './sarif/sarif-reader.js';
import { sortieReader } from './sortie-export.js';
import { zapJsonReader } from './zap/zap-json.js';

/** A key that gives away another tool's report, and what to do instead. */
const OTHER_REPORTS: [key: string, name: string, advice: string][] = [
  ['SchemaVersion', "Trivy's own JSON", 'Run it with --format sarif'],
  ['paths', "Semgrep's own JSON, or an API description", 'Send a report in SARIF'],
  ['bomFormat', 'a CycloneDX bill of materials', 'Send a report in SARIF'],
  ['log', 'a HAR capture', "Send a scanner's report"],
];

export async function readJson(text: AsyncIterable<string>, collector: Collector): Promise<void> {
  const readers = [sarifReader, zapJsonReader, nucleiLinesReader].map((create) => create(collector));
  const sortie = sortieReader(collector);
  // Other tools have a list named `findings` too, so that one alone shows nothing.
  const handlers: JsonHandlers = { ...sortie.lists };

  for (const { format, lists } of readers) {
    for (const [path, handle] of Object.entries(lists)) {
      handlers[path] = (item) => {
        collector.recognise(format, `line ${item.line}`);
        handle(item);
      };
    }
  }

  handlers['$.*'] = ({ value, line }) => {
    if (!isNucleiResult(objectOf(value))) throw notRecognised(objectOf(value), line, collector);
    collector.recognise('nuclei-json', `line ${line}`);
    readNucleiResult(objectOf(value), line, collector);
  };

  handlers.$ = ({ value, line }) => {
    const document = objectOf(value);
    const reader = [...readers, sortie].find(({ recognises }) => recognises(document));
    if (!reader && !Array.isArray(value)) throw notRecognised(document, line, collector);
    collector.recognise(reader?.format ?? 'nuclei-json', `line ${line}`);
    reader?.end(document, line);
  };

  await parseJson(text, handlers);
  if (!collector.format) collector.recognise('nuclei-jsonl');
  if (collector.format?.startsWith('nuclei')) collector.addTool(NUCLEI);
}

function notRecognised(value: Fields, line: number, { format }: Collector): FileError {
  if (format) return invalidAt(`line ${line}`, `a value does not belong in ${nameOf(format)}`, 'Remove it');
  const [, name = 'JSON of some other kind', advice] = OTHER_REPORTS.find(([key]) => key in value) ?? [];
  return unknownFormat(name, advice);
}
