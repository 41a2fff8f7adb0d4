import { once } from 'node:events';
import { get } from 'node:http';
import { expect } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { createParser } from 'eventsource-parser';

export const said = (content, fields = {}) => ({
  type: 'message',
  agent: 'recon',
  kind: 'thought',
  content,
  ...fields,
});

/** One word or so for each event: its status, per cent, title or content. */
export const gistOf = (events) =>
  events.map(({ data }) => data.status ?? data.percent ?? data.title ?? data.content);

export async function allEvents(client, id, options) {
  const events = [];
  for await (const event of client.messages.stream({ id }, options)) events.push(event);
  return events;
}

/** A stream as it is on the wire, without the SDK. Nothing is read from it until `read` is called. */
export async function openStream({ platform, apiKey }, scanId, { origin = platform.origin, headers } = {}) {
  const request = get(`${origin}/v1/scans/${scanId}/messages`, {
    agent: false,
    headers: { ...(apiKey && { 'x-api-key': apiKey }), ...headers },
  });
  const [response] = await once(request.on('error', ignore), 'response');
  response.on('error', ignore);

  const stream = {
    response,
    text: '',
    ended: new Promise((resolve) => response.on('close', () => resolve(stream.events()))),
    events: () => eventsIn(stream.text),
    read() {
      response.setEncoding('utf8').on('data', (text) => (stream.text += text));
      return stream;
    },
    until: (text) => eventually(() => expect(stream.text).toContain(text)),
    close: () => request.destroy(),
  };
  return stream;
}

export const readStream = async (...args) => (await openStream(...args)).read();

const ignore = () => undefined;

export function eventsIn(text) {
  const events = [];
  const onEvent = ({ id, event, data }) => events.push({ id, event, data: JSON.parse(data) });
  createParser({ onEvent }).feed(text);
  return events;
}
