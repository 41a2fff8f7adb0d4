import { strayValueAt } from '../../file-error.js';
import type { Collector } from '../../results/collector.js';
import { type Fields, isObject, objectOf, textOf } from '../../syntax/json-values.js';
import { type JsonItem, parseJson } from '../../syntax/parse-json.js';
import type { Format } from '../format.js';
import { scannerCsv } from '../scanner-csv.js';
import { addCheck, type Check, markIncomplete, serverOf } from './check.js';

const FLAT_KEYS = new Set(['id', 'ip', 'port', 'severity', 'cve', 'cwe', 'hint', 'finding']);
/** With all of these, a check may have keys that are not known. */
const TELLING_KEYS = ['id', 'ip', 'severity', 'finding'];

/** A head may end within a long `finding`, whose key is then only in the text. */
function isFlatCheck(value: unknown, head: string): boolean {
  if (!isObject(value) || !/"finding"\s*:/.test(head)) return false;
  return TELLING_KEYS.every((key) => key in value) || Object.keys(value).every((key) => FLAT_KEYS.has(key));
}

const isNested = (value: unknown): boolean =>
  ['scanResult', 'Invocation'].some((key) => key in objectOf(value));

/** `--jsonfile` writes a flat list of checks, and `--jsonfile-pretty` nests them by server and section. */
export const testsslJson: Format = {
  detect: ({ json, text }) => (Array.isArray(json) ? isFlatCheck(json[0], text) : isNested(json)),
  isList: true,
  read: (text, collector, { json }) => (Array.isArray(json) ? readFlat : readNested)(text, collector),
};

export const testsslCsv = scannerCsv({
  headings: {
    id: 'id',
    server: 'fqdnip',
    port: 'port',
    severity: 'severity',
    finding: 'finding',
    cve: 'cve',
    cwe: 'cwe',
    hint: 'hint',
  },
  required: ['id', 'server', 'severity', 'finding'],
  onRow: (row, line, collector, generic) =>
    addCheck(row, serverOf(row.server, row.port), line, collector, generic),
});

const readFlat = (text: AsyncIterable<string>, collector: Collector): Promise<void> =>
  parseJson(text, {
    '$.*'({ value, line }) {
      const check = objectOf(value);
      addCheck(toCheck(check), serverOf(textOf(check.ip), textOf(check.port)), line, collector);
    },
    $({ value, line }) {
      if (!Array.isArray(value)) throw strayValueAt(line);
    },
  });

const readNested = (text: AsyncIterable<string>, collector: Collector): Promise<void> =>
  parseJson(text, {
    '$.scanResult.*': (item) => addServer(item, collector),
    $({ value, line }) {
      if (!isNested(value)) throw strayValueAt(line);
      const { startTime, scanTime } = objectOf(value);
      collector.isDated ||= startTime !== undefined;
      if (/interrupted/i.test(textOf(scanTime) ?? '')) markIncomplete(collector);
    },
  });

function addServer({ value, line }: JsonItem, collector: Collector): void {
  const fields = objectOf(value);
  // What went wrong before a server was reached stands in that server's place.
  if ('id' in fields) {
    addCheck(toCheck(fields), {}, line, collector);
    return;
  }

  // With --mx, the target is the mail domain.
  const name = textOf(fields.hostname ?? fields.targetHost ?? fields['target host']);
  const server = { name, address: textOf(fields.ip), port: textOf(fields.port) };
  // The flat forms have this as a check. With --severity, nothing else shows that a clean server was reached.
  if ('service' in fields) addCheck({ id: 'service', severity: 'INFO' }, server, line, collector);
  const checks = Object.values(fields).filter(Array.isArray).flat().filter(isObject);
  for (const check of checks) addCheck(toCheck(check), server, line, collector);
}

const toCheck = ({ id, severity, finding, cve, cwe, hint }: Fields): Check => ({
  id: textOf(id),
  severity: textOf(severity),
  finding: textOf(finding),
  cve: textOf(cve),
  cwe: textOf(cwe),
  hint: textOf(hint),
});
