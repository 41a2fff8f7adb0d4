import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createClient } from './client.js';
import { ConnectionError, isTransient } from './errors.js';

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
