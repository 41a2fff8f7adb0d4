import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient } from './client.js';
import { ConnectionError } from './errors.js';

// The real gateway's stream is tested in apps/e2e. This stands in for the network in between.
let answers, requests, client;
const server = createServer((req, res) => {
  requests.push(req);
  (answers[requests.length - 1] ?? answers.at(-1))(res);
});
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  client = createClient({ baseUrl: `http://127.0.0.1:${server.address().port}`, apiKey: 'svck_test' });
});
afterAll(() => server.close().closeAllConnections());

const status = (id, name) => `id: ${id}\nevent: status_change\ndata: {"status":"${name}"}\n\n`;
const sending =
  (text, then = () => undefined) =>
  (res) =>
    res.writeHead(200, { 'content-type': 'text/event-stream' }).write(`retry: 1\n\n${text}`, () => then(res));
const close = (res) => res.end();

async function statusesFrom(replies, options) {
  [answers, requests] = [replies, []];
  const statuses = [];
  for await (const { data } of client.messages.stream({ id: 'a' }, options)) statuses.push(data.status);
  return statuses;
}

test('it resumes after a close, half an event, a refusal and silence, and stops at the end', async () => {
  const statuses = await statusesFrom(
    [
      sending(status(1, 'queued'), close),
      sending(status(2, 'assigned') + status(3, 'running').slice(0, -5), close),
      (res) => res.writeHead(502).end(),
      (res) => res.destroy(),
      sending(`${status(3, 'running')}id: 4\nevent: newer\ndata: ?\n\n`),
      sending(status(5, 'completed'), close),
    ],
    { silenceSeconds: 0.5 },
  );

  expect(statuses).toEqual(['queued', 'assigned', 'running', 'completed']);
  expect(requests.map(({ headers }) => headers['last-event-id'])).toEqual([
    undefined,
    '1',
    '2',
    '2',
    '2',
    '4',
  ]);
  expect(requests[0].url).toBe('/api/v1/scans/a/messages?shape=current');
});

test('a 204 ends it', async () => {
  expect(await statusesFrom([(res) => res.writeHead(204).end()], { lastEventId: '9' })).toEqual([]);
});

test('it gives up after so many tries in a row, and says so before each wait', async () => {
  const waits = [];
  const options = {
    maxRetries: 3,
    onOpen: () => waits.push('open'),
    onInterrupt: (_, seconds) => waits.push(seconds),
  };

  await expect(statusesFrom([sending('', close), (res) => res.destroy()], options)).rejects.toThrow(
    ConnectionError,
  );
  expect(waits).toEqual(['open', 0.001, 0.002, 0.004]);
});

test.each([
  [404, 'application/json'],
  [200, 'text/html'],
  [307, 'text/event-stream'],
])('a %i of type %s is thrown at once', async (code, type) => {
  const reply = (res) => res.writeHead(code, { 'content-type': type, location: '/elsewhere' }).end();

  await expect(statusesFrom([reply])).rejects.toMatchObject({ status: code, code: 'unexpected_reply' });
  expect(requests).toHaveLength(1);
});

test('an abort throws its reason, while it reads or waits to reconnect', async () => {
  const aborting = (reply) => {
    const stop = new AbortController();
    const abort = () => stop.abort(new Error('Stopped'));
    return statusesFrom([reply(abort)], { signal: stop.signal, onInterrupt: () => setImmediate(abort) });
  };
  const refusing = () => (res) => res.writeHead(429, { 'retry-after': '100' }).end();

  await expect(aborting((abort) => sending(status(1, 'queued'), abort))).rejects.toThrow('Stopped');
  await expect(aborting(refusing)).rejects.toThrow('Stopped');
});

test('leaving the loop hangs up', async () => {
  let closed;
  [answers, requests] = [[sending(status(1, 'queued'), (res) => (closed = once(res, 'close')))], []];
  const events = client.messages.stream({ id: 'a' });

  expect((await events.next()).value).toEqual({
    id: '1',
    event: 'status_change',
    data: { status: 'queued' },
  });
  await events.return();
  expect(await closed).toEqual([]);
});
