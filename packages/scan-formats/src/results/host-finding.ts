import { HOST_ANCHOR, memoized } from '@sortie/domain';
import { invalidAt } from '../file-error.js';
import { anchorOfText, fitAnchor } from './anchors.js';
import type { Draft } from './draft.js';

/** Where a network scanner found something, in the file's own spellings. */
export interface Endpoint {
  /** The host's IP address, or its name where the file has no address. */
  address: string | undefined;
  names?: (string | undefined)[];
  /** None, or 0, is the host itself. */
  port?: string;
  protocol?: string;
}

/** Any other, such as `http`, is taken to run on TCP. Nmap's scan of IP protocols gives their numbers as ports. */
const OTHER_TRANSPORTS = new Set(['udp', 'sctp', 'ip']);
const PORT = /^(\d{1,5})(?:\.0+)?(?: ?\/ ?(\w+))?$/;
const NO_PORT = /^(?:general|package|n\/a$|-$|$)/i;
const MAX_PORT = 65_535;

/** One spelling for each host, and an IPv6 address in brackets. Scanners of web apps give a URL. */
export const toHost = memoized((given): string => {
  const text = given.trim().toLowerCase().replace(/\.$/, '');
  if (text.includes('://')) return URL.parse(text)?.hostname ?? text;
  if (!/:.*:/.test(text)) return text;
  const bracketed = text.startsWith('[') ? text : `[${text}]`;
  return URL.parse(`http://${bracketed}`)?.hostname ?? bracketed;
});

/** What follows the host: `:22`, `:53/udp`, or nothing. */
function portSuffixOf({ port = '', protocol }: Endpoint, position: string): string {
  if (NO_PORT.test(port)) return '';
  const [, digits, transport = protocol ?? ''] = PORT.exec(port.trim()) ?? [];
  const number = Number(digits);
  if (digits === undefined || number > MAX_PORT) {
    throw invalidAt(position, `a port is not a number from 0 to ${MAX_PORT}`);
  }
  if (number === 0) return '';
  return OTHER_TRANSPORTS.has(transport.toLowerCase())
    ? `:${number}/${transport.toLowerCase()}`
    : `:${number}`;
}

/**
 * The parts of a draft that make it a host's finding, at its address and port. Names come and go with DNS, so they are
 * only further locations. `detail` tells apart several findings of one rule in one place.
 */
export function hostFinding(endpoint: Endpoint, position: string, detail?: string) {
  const host = endpoint.address && toHost(endpoint.address);
  const suffix = portSuffixOf(endpoint, position);
  const names = new Set(endpoint.names?.flatMap((name) => (name ? toHost(name) : [])));
  return {
    position,
    scope: 'site',
    host,
    url: host && host + suffix,
    anchor: detail ? anchorWith(detail) : HOST_ANCHOR,
    locations: [...names].filter((name) => name !== host).map((name) => name + suffix),
  } satisfies Partial<Draft>;
}

/** An anchor that is long, or looks like a secret, is hashed. Its beginning has to outlast that. */
function anchorWith(detail: string): string {
  const anchor = `${HOST_ANCHOR}/${detail}`;
  return fitAnchor(anchor) === anchor ? anchor : `${HOST_ANCHOR}/${anchorOfText(detail)}`;
}
