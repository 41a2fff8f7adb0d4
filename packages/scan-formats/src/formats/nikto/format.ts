import { invalidAt, strayValueAt } from '../../file-error.js';
import { Backlog } from '../../results/backlog.js';
import type { Collector } from '../../results/collector.js';
import { type Fields, hasAnyKey, isObject, listOf, objectOf, textOf } from '../../syntax/json-values.js';
import { type JsonItem, parseJson } from '../../syntax/parse-json.js';
import type { Format } from '../format.js';
import { NIKTO, toDraft } from './item.js';

const TLS_PORTS = ['443', '8443'];
/** Nikto lists a host that it could not reach as one of that host's results. */
const FAILURE = /^(?:No web server found|Unable to connect)/i;

export const niktoJson: Format = { detect: ({ json }) => isHost(listOf(json)[0]), isList: true, read };

function isHost(value: unknown): boolean {
  const { vulnerabilities } = objectOf(value);
  if (!Array.isArray(vulnerabilities)) return false;
  return hasAnyKey(value, ['host', 'banner', 'server_banner']) || hasAnyKey(vulnerabilities[0], ['msg']);
}

/** A host may be named after its results, so they wait for it to end. */
function read(text: AsyncIterable<string>, collector: Collector): Promise<void> {
  const items = new Backlog<{ item: Fields; position: string }>();
  let isWhole = true;
  let hasHost = false;

  function addItem({ value: item, line }: JsonItem): void {
    if (!isObject(item)) throw invalidAt(`line ${line}`, 'a result is not an object');
    if (item.id === 'FAIL' || FAILURE.test(textOf(item.msg) ?? '')) {
      isWhole = false;
      collector.warnings.add('incomplete_run', `line ${line}`);
    } else items.add({ item, position: collector.count(line) });
  }

  function endHost({ value, line }: JsonItem): void {
    const host = objectOf(value);
    if (!Array.isArray(host.vulnerabilities)) throw strayValueAt(line);
    const origin = originOf(host);
    for (const { item, position } of items.drain()) {
      collector.add({ ...toDraft(item, origin ?? '', position), category: origin });
    }
    // Nothing shows that a scan ran to its end: Nikto writes the same when it gives up.
    collector.addTool(NIKTO, { category: origin, isWhole });
    collector.isDated ||= 'start_time' in host;
    hasHost = true;
  }

  return parseJson(text, {
    '$.vulnerabilities.*': addItem,
    '$.*.vulnerabilities.*': addItem,
    '$.*': endHost,
    $(item) {
      if (!Array.isArray(item.value)) endHost(item);
      else if (!hasHost) collector.addTool(NIKTO);
    },
  });
}

/** The report has no scheme, and only newer ones describe the certificate. */
function originOf({ host, ip, port: givenPort, ssl_info: certificate }: Fields): string | undefined {
  const [name, port = '80'] = [textOf(host) ?? textOf(ip), textOf(givenPort)];
  if (name === undefined) return undefined;
  const scheme = isObject(certificate) || TLS_PORTS.includes(port) ? 'https' : 'http';
  const address = `${scheme}://${name.replace(/^[\da-f]*:[\da-f:.]*$/i, '[$&]')}:${port}`;
  return URL.parse(address)?.origin ?? address;
}
