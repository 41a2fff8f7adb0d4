import { gzipSync } from 'node:zlib';
import { RawJson } from './awkward-values.js';

/** Node answers a longer head with 431 before the gateway sees it. */
const MAX_FIELD_LENGTH = 3000;

/** `{ path, query, header, body }` as an HTTP request, with no value mended or left out that HTTP can carry. */
export function toWire(operation, { path, query, header, body }) {
  const pairs = Object.entries(query).flatMap(([name, given]) =>
    [given ?? []]
      .flat()
      .slice(0, 101)
      .map((value) => `${escaped(name)}=${escaped(value)}`),
  );
  // A client would resolve an empty or dotted segment, and so ask for another route.
  const segment = (_, name) => escaped(path[name]).replace(/^\.{0,2}$/, '-');
  const headers = Object.entries(header).flatMap(([name, value]) =>
    value === undefined
      ? []
      : [
          [
            name,
            asText(value)
              .slice(0, MAX_FIELD_LENGTH)
              .replace(/[^ -~\xa0-\xff]/g, '\xff'),
          ],
        ],
  );
  const [type] = Object.keys(operation.requestBody?.content ?? {});

  return {
    method: operation.method,
    url: operation.path.replace(/\{(\w+)\}/g, segment) + (pairs.length > 0 ? `?${pairs.join('&')}` : ''),
    headers: { ...Object.fromEntries(headers), ...(type && { 'content-type': type }) },
    body: type && (type === 'application/json' || typeof body !== 'string' ? toJson(body) : body),
  };
}

const asText = (value) => (typeof value === 'string' ? value : (toJson(value) ?? ''));

/** A lone surrogate has no UTF-8, so it goes as the bytes that a careless client would send. */
function escaped(value) {
  const escape = (letter) => (letter.isWellFormed() ? encodeURIComponent(letter) : '%ED%A0%80');
  let text = '';
  for (const letter of asText(value)) {
    if (text.length >= MAX_FIELD_LENGTH) break;
    text += escape(letter);
  }
  return text;
}

function toJson(value) {
  if (value instanceof RawJson) return value.text;
  if (Array.isArray(value)) return `[${value.map((item) => toJson(item) ?? 'null').join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([name, field]) => `${JSON.stringify(name)}:${toJson(field)}`).join()}}`;
}

const withHeader = (name, value) => (request) => ({
  ...request,
  headers: { ...request.headers, [name]: value },
});
const withBody = (change) => (request) => ({ ...request, body: change(request.body ?? '') });
const withQuery = (more) => (request) => ({
  ...request,
  url: request.url + (request.url.includes('?') ? '&' : '?') + more(request.url.split('?')[1] ?? ''),
});

const ANY_MISHAPS = [
  withQuery((query) => query),
  withQuery(() => '__proto__[isPolluted]=1&constructor=1&page[a]=1&=&%'),
  withHeader('accept', 'application/xml'),
  withHeader('range', 'bytes=5-1'),
  withHeader('if-none-match', '*'),
  withHeader('cookie', 'sortie_session=%; =; \xff'),
  withHeader('origin', 'null'),
  withHeader('sec-fetch-site', 'cross-site'),
  withHeader('x-request-id', '\xff'.repeat(200)),
  withHeader('x-forwarded-for', 'nobody, \xff'),
];

const BODY_MISHAPS = [
  ...[
    'text/plain; charset=utf-16',
    'application/x-www-form-urlencoded',
    'multipart/form-data; boundary=x',
    'application/json; charset="',
    '',
  ].map((type) => withHeader('content-type', type)),
  ...['gzip', 'br', 'rot13'].map((encoding) => withHeader('content-encoding', encoding)),
  (request) => withHeader('content-encoding', 'gzip')(withBody(gzipSync)(request)),
  withBody(() => ''),
  withBody((body) => body.slice(0, body.length / 2)),
  withBody((body) => body + body),
  withBody((body) => `\ufeff${body}`),
  withBody((body) => Buffer.from(body, 'utf16le')),
  withBody((body) => body.padEnd(2 ** 20 + 1)),
];

/** What clients and proxies get wrong about a request as a whole. */
export const garble = (dice, request) =>
  dice.pick(request.method !== 'GET' && dice.chance(0.7) ? BODY_MISHAPS : ANY_MISHAPS)(request);
