import { afterEach, expect, test } from '@jest/globals';
import { startDemoTarget } from './index.js';

// That each weakness is real, and that each switch works alone, is shown by the scan engine's tests.

let demo;
afterEach(() => demo.close());

const statusOf = async (path, method = 'GET') => (await fetch(demo.url + path, { method })).status;

test('starts on loopback with some weaknesses off, and switches them while it runs', async () => {
  demo = await startDemoTarget({ off: ['exposed-env-file'] });
  expect(demo.url).toBe(`http://127.0.0.1:${demo.port}`);
  expect([await statusOf('/.env'), await statusOf('/.git/HEAD')]).toEqual([404, 200]);

  demo.setWeakness('exposed-env-file', true);
  expect(await statusOf('/.env')).toBe(200);
});

test.each([
  ['/search', [200, 500]],
  ['/', [500, 500]],
])('answers 500 under %s until it is mended', async (pathPrefix, expected) => {
  demo = await startDemoTarget();
  const statuses = () => Promise.all([statusOf('/'), statusOf('/search?q=tea')]);

  demo.setBroken(pathPrefix);
  expect(await statuses()).toEqual(expected);
  demo.setBroken(undefined);
  expect(await statuses()).toEqual([200, 200]);
});

test('refuses a taken port and an unknown weakness', async () => {
  demo = await startDemoTarget();
  await expect(startDemoTarget({ port: demo.port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
  await expect(startDemoTarget({ off: ['typo'] })).rejects.toThrow('"typo" is not one of: exposed-env-file');
});

test('is harmless: it takes no writes, and its reflection cannot run a script', async () => {
  demo = await startDemoTarget();
  expect(await statusOf('/login', 'POST')).toBe(405);

  const { headers } = await fetch(`${demo.url}/search?q=tea`);
  expect(headers.get('content-security-policy')).toMatch(/script-src 'self' https:\S+\.invalid;/);
});
