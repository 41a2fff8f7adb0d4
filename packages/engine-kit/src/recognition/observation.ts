import { createHash } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import { toPlainLine, toStorable } from '@sortie/domain';
import type { Reply } from '@sortie/guarded-http';
import { type Content, readContent, wordsIn } from './content.js';
import { type Located, shapeOf } from './shape.js';
import { hashOf } from './sketch.js';

/** What is kept of a reply, to tell whose it is. */
export interface Observation extends Located, Reading {
  /** It says no more than its status does, as a server's own error page. */
  isBare: boolean;
  /** A web server has signed it, so it says nothing of an app. */
  isFromServer: boolean;
  /** The hashes of all its words. They are never stored. */
  vocabulary: Uint32Array;
  /** Of its body. It is never stored. */
  digest: string;
  /** A cache says that it answered. */
  isCached: boolean;
  /** For a reason that names what was seen: `a 200 page titled "Welcome"`. */
  summary: string;
}

/** What the engine that got a reply has made of it. */
export interface Reading {
  /** `notice` is a page that says that the app is down, or bars the way. */
  obstacle?: 'login' | 'notice' | 'cut-off';
  redirectsTo?: URL;
}

const MAX_BARE_WORDS = 3;
const MAX_QUOTED = 80;
const MAX_FIELDS_NAMED = 4;

/** What web servers show until an app is deployed. They are never translated. */
const PLACEHOLDER =
  /^(welcome to (nginx|openresty)|apache2? .*default page|http server test page|test page for the |iis windows( server)?$|caddy works)/i;
const SERVER = /\b(nginx|openresty|apache|litespeed)\b|was not found on this server/i;

export function observe(url: URL, reply: Reply, reading: Reading): Observation {
  const { status, headers, isWhole } = reply;
  const content = readContent(url, reply, reading.redirectsTo);
  const isPlaceholder = content.headings.some((heading) => PLACEHOLDER.test(heading));
  return {
    url,
    shape: shapeOf(status, content),
    redirectsTo: reading.redirectsTo,
    obstacle: isWhole ? (isPlaceholder ? 'notice' : reading.obstacle) : 'cut-off',
    isBare: isBare(status, content),
    isFromServer: status >= 400 && SERVER.test(content.text),
    vocabulary: Uint32Array.from(new Set(wordsIn(content.text).map(hashOf))),
    digest: createHash('sha256').update(reply.body).digest('base64'),
    isCached:
      Number(headers.get('age')) > 0 ||
      [...headers].some(([name, value]) => name.includes('cache') && /\b(hit|stale)\b/i.test(value)),
    summary: `${summaryOf(reply, content, reading)}${isWhole ? '' : ' that was cut off'}`,
  };
}

/** Whether it is a whole reply with something to show. A 202 only promises one, which is how challenges come. */
export const isPage = ({ shape: { status, kind }, obstacle }: Observation): boolean =>
  status >= 200 &&
  status < 300 &&
  status !== 202 &&
  kind !== 'redirect' &&
  (obstacle === undefined || obstacle === 'login');

export const asksForLogin = ({ shape, obstacle }: Observation): boolean =>
  shape.status === 401 || obstacle === 'login';

export const isNotFound = ({ shape: { status } }: Located): boolean => status === 404 || status === 410;

/** `/search answered with a 502 page`. The query is left out, since it may hold a token. */
export const whatWasSeen = ({ url, summary }: Observation): string =>
  `${toStorable(url.pathname, 200)} answered with ${summary}`;

function isBare(status: number, { kind, text, headings, structure }: Content): boolean {
  const phrase = STATUS_CODES[status]?.toLowerCase() ?? '';
  const words = wordsIn(text);
  if (kind === 'json') return words.length - structure.length <= MAX_BARE_WORDS;
  return words.length <= MAX_BARE_WORDS || headings.some((heading) => wordsIn(heading).join(' ') === phrase);
}

/** A body is never quoted: it may be the very file that should not be served. */
function summaryOf({ status, body }: Reply, content: Content, { redirectsTo }: Reading): string {
  const quoted = (text: string) => toStorable(toPlainLine(text), MAX_QUOTED);
  if (redirectsTo) return `a ${status} that leads to ${quoted(redirectsTo.origin + redirectsTo.pathname)}`;
  if (body.length === 0) return `an empty ${status}`;

  const title = content.headings.find(Boolean);
  if (content.kind === 'html') return `a ${status} page${title ? ` titled "${quoted(title)}"` : ''}`;
  if (content.kind !== 'json') return `a ${status} of ${body.length} bytes`;
  const fields = [...new Set(content.structure)].slice(0, MAX_FIELDS_NAMED).join(', ');
  return `a ${status} in JSON${fields && ` (${quoted(fields)})`}`;
}
