import { eventsIn } from '@sortie/harness/streams';

/** The stream of a live scan has no end, so only its start is read. */
const STREAM_TIMEOUT_MS = 100;

export async function exchange(origin, { method, url, headers, body }) {
  const response = await fetch(origin + url, { method, headers, body, redirect: 'manual' });
  const type = response.headers.get('content-type')?.split(';')[0];
  const text = type === 'text/event-stream' ? await readStart(response.body) : await response.text();
  return { status: response.status, headers: response.headers, type, text };
}

async function readStart(stream) {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  const timer = setTimeout(() => reader.cancel(), STREAM_TIMEOUT_MS);
  let text = '';
  for (let read = await reader.read(); !read.done; read = await reader.read()) text += read.value;
  clearTimeout(timer);
  return text;
}

/** Each way in which a reply departs from what the document says of its operation. */
export function faultsOfReply(document, { responses }, { status, headers, type, text }) {
  const described = responses[status];
  if (!described) return [`The status ${status} is not described`];

  const missing = Object.entries(described.headers ?? {}).filter(([name]) => !headers.has(name));
  if (missing.length > 0) return missing.map(([name]) => `The header ${name} is missing`);
  if (!described.content) return text === '' ? [] : ['It has a body'];

  const schema = described.content[type]?.schema;
  if (!schema) return [`The type ${type} is not described`];
  if (schema.format === 'binary') return faultsOfFile(type, text);
  if (type === 'text/event-stream')
    return eventsIn(text).flatMap((event) => document.faultsOf(event, schema));

  const body = JSON.parse(text);
  const isListed = status < 400 || described.description.includes(`\`${body.code}\``);
  return [...document.faultsOf(body, schema), ...(isListed ? [] : [`The code ${body.code} is not listed`])];
}

function faultsOfFile(type, text) {
  if (type.endsWith('json')) JSON.parse(text);
  const start = { 'application/pdf': '%PDF-', 'image/svg+xml': '<svg' }[type] ?? '';
  return text !== '' && text.startsWith(start) ? [] : [`It is not a file of the type ${type}`];
}
