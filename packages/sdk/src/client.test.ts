import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient } from './client.js';
import { ConnectionError, isTransient } from './errors.js';
import { eachItem } from './paging.js';

// What the real gateway answers is tested in apps/e2e. This stands in for the proxies around it.
let answer, requests, baseUrl;
const server = createServer((req, res) => {
  requests.push(req.url);
  answer(res);
});
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  baseUrl = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close().closeAllConnections());

function clientAnswered(respond, suffix = '') {
  [answer, requests] = [respond, []];
  return createClient({ baseUrl: baseUrl + suffix, apiKey: 'svck_test' });
}

/** Refuses the first requests with this status, and then succeeds. */
const refusing = (status, times, seconds = '0.01') =>
  clientAnswered((res) =>
    requests.length > times ? res.end('{}') : res.writeHead(status, { 'retry-after': seconds }).end(),
  );

test.each([
  ['', '/api/v1'],
  ['/api/v1/', '/api/v1'],
  ['/sortie', '/sortie/api/v1'],
])('with %j after the host, requests go under %s, with their values escaped', async (suffix, prefix) => {
  await clientAnswered((res) => res.end('{}'), suffix).findings.listForScan({
    scanId: 'a/b',
    page: 2,
    severity: undefined,
  });
  expect(requests).toEqual([`${prefix}/scans/a%2Fb/findings?page=2`]);
});

test("a session's token goes with every request, in place of a key", async () => {
  answer = (res) => res.end(JSON.stringify(res.req.headers));
  requests = [];
  const headers = await createClient({ baseUrl, csrfToken: 'abc' }).sessions.get();

  expect([headers['x-csrf-token'], headers['x-api-key']]).toEqual(['abc', undefined]);
});

test("a proxy's error page becomes an error that can be retried", async () => {
  const client = clientAnswered((res) =>
    res.writeHead(502, { 'retry-after': '7' }).end('<h1>Bad gateway</h1>'),
  );
  const error = await client.targets.list().catch((thrown) => thrown);

  expect(error).toMatchObject({ status: 502, code: 'unexpected_reply', retryAfterSeconds: 7 });
  expect(isTransient(error)).toBe(true);
});

test('a redirect is not followed, since the key would go with it', async () => {
  const client = clientAnswered((res) => res.writeHead(307, { location: '/elsewhere' }).end());

  await expect(client.targets.list()).rejects.toMatchObject({ status: 307 });
  expect(requests).toHaveLength(1);
});

test('a dropped connection names the server', async () => {
  const error = await clientAnswered((res) => res.destroy())
    .targets.list()
    .catch((thrown) => thrown);

  expect(error).toBeInstanceOf(ConnectionError);
  expect(error.message).toContain(baseUrl);
});

test('a key that cannot be a header is refused without being quoted', () => {
  expect(() => createClient({ baseUrl, apiKey: 'svck_se\ncret' })).toThrow(/^The key or token holds/);
});

test('a 429 is retried as Retry-After asks, but only so often and for so long', async () => {
  expect(await refusing(429, 5).targets.create({ domain: 'a.example' })).toEqual({});
  await expect(refusing(429, 6).targets.list()).rejects.toMatchObject({ status: 429 });
  await expect(refusing(429, 1, '3600').targets.list()).rejects.toMatchObject({ retryAfterSeconds: 3600 });
});

test('a 503 is retried only where a repeat is harmless', async () => {
  const input = { targetId: 'a' };
  expect(await refusing(503, 1).targets.list()).toEqual({});
  expect(await refusing(503, 1).scans.create(input, { idempotencyKey: 'k' })).toEqual({});
  await expect(refusing(503, 1).scans.create(input)).rejects.toMatchObject({ status: 503 });
});

test('a reply that is still being generated is asked for again, however often', async () => {
  const pending = JSON.stringify({ ready: false, status: 'generating', message: 'Soon' });
  const client = clientAnswered((res) =>
    requests.length > 10
      ? res.writeHead(200, { 'content-type': 'application/pdf' }).end('%PDF')
      : res.writeHead(202, { 'content-type': 'application/json', 'retry-after': '0.01' }).end(pending),
  );
  expect(await (await client.reports.downloadPdf({ targetId: 'a', reportId: 'b' })).text()).toBe('%PDF');
});

test('an abort ends the wait for a retry', async () => {
  refusing(429, 1, '100');
  const stop = new AbortController();
  const client = createClient({
    baseUrl,
    onRetry: () => setImmediate(() => stop.abort(new Error('Stopped'))),
  });
  await expect(client.targets.list({}, { signal: stop.signal })).rejects.toThrow('Stopped');
  await expect(client.targets.list({}, { signal: AbortSignal.abort('Any reason') })).rejects.toBe(
    'Any reason',
  );
});

test('eachItem reads every page, and gives once an item that moved to the next', async () => {
  const pages = [
    ['c', 'b'],
    ['b', 'a'],
  ];
  const client = clientAnswered((res) =>
    res.end(JSON.stringify({ targets: pages.shift().map((id) => ({ id })), totalPages: 2 })),
  );
  const ids = [];
  for await (const { id } of eachItem('targets', (page) => client.targets.list(page))) ids.push(id);

  expect(ids).toEqual(['c', 'b', 'a']);
  expect(requests.at(-1)).toBe('/api/v1/targets?page=2&limit=100');
});

test('a page of HTML is not taken for a download', async () => {
  const client = clientAnswered((res) =>
    res.writeHead(200, { 'content-type': 'text/html' }).end('<p>Sign in'),
  );
  await expect(client.exports.ofScan({ scanId: 'a' })).rejects.toMatchObject({ code: 'unexpected_reply' });
});
