import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { scopeOf } from '../scope.js';
import { clientFor } from '../test-support/client.js';
import { html, startSite } from '../test-support/site.js';

async function fetchFrom(route, { requestMs, maxBytes } = {}) {
  const site = await startSite({ '/': route });
  const url = new URL(site.url);
  const outcome = await clientFor(scopeOf(url, {}), { requestMs }).tryGet(url, { maxBytes });
  return { ...outcome, requests: site.requests };
}

test.each([
  ['gzip', gzipSync],
  ['br', brotliCompressSync],
])('unpacks %s, and caps the unpacked size', async (encoding, pack) => {
  const route = html(pack('a'.repeat(1000)), { 'content-encoding': encoding });
  expect((await fetchFrom(route, { maxBytes: 1000 })).value).toMatchObject({
    text: 'a'.repeat(1000),
    isWhole: true,
  });
  expect((await fetchFrom(route, { maxBytes: 999 })).value).toMatchObject({
    text: 'a'.repeat(999),
    isWhole: false,
  });
});

test.each(['gzip', 'unheard-of'])('a body that cannot be read as %s is not whole', async (encoding) => {
  expect((await fetchFrom(html('plain', { 'content-encoding': encoding }))).value.isWhole).toBe(false);
});

test('gives up on a request that gets no reply', async () => {
  const { failure } = await fetchFrom(() => undefined, { requestMs: 100 });
  expect(failure.message).toBe('no reply within 0.1 seconds');
});

test.each([
  ['is chunked', 'Transfer-Encoding: chunked\r\n\r\n4\r\nHalf\r\n'],
  ['has no declared length', 'Connection: close\r\n\r\nHalf'],
])('gives up on a body that %s and stalls', async (_, rest) => {
  const stall = ({ request }) => void request.socket.write(`HTTP/1.1 200 OK\r\n${rest}`);
  expect((await fetchFrom(stall, { requestMs: 1000 })).value.isWhole).toBe(false);
});

test('tries again after a 429, but not for ever', async () => {
  const busy = html('Later', { 'retry-after': '0' }, 429);
  const replies = [busy, html('Now')];
  expect((await fetchFrom(() => replies.shift())).value.status).toBe(200);
  expect((await fetchFrom(busy)).requests).toHaveLength(3);
});
