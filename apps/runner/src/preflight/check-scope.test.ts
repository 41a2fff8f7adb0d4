import { expect, it } from '@jest/globals';
import { checkScope } from './check-scope.js';

// The resolver is a stand-in and the check opens no connection, so none of these addresses is contacted.

const { signal } = new AbortController();
const check = (visibility, addresses, scanUrl = 'https://app.test/') =>
  checkScope({ scanUrl, visibility }, signal, async () => addresses);

it.each([
  ['https://app.test/', { host: 'app.test', port: 443 }],
  ['http://app.test/', { host: 'app.test', port: 80 }],
  ['http://[fd12::1]:8080/', { host: 'fd12::1', port: 8080 }],
])('gives the checked addresses of %s', async (scanUrl, endpoint) => {
  const addresses = ['10.0.0.5', 'fd12::1'];
  expect(await check('private_internal', addresses, scanUrl)).toEqual({ ...endpoint, addresses });
});

it.each([
  ['public', ['10.0.0.5'], /10\.0\.0\.5, which is a private address/],
  ['private_internal', ['10.0.0.5', '127.0.0.1'], /127\.0\.0\.1, which is a loopback address/],
  ['staging_preview', ['::ffff:127.0.0.1'], /loopback address/],
  ['private_internal', ['169.254.1.1'], /link-local address/],
  ['localhost', ['fe80::1'], /link-local address/],
  ['localhost', ['0.0.0.0'], /reserved address/],
])('refuses a %s target that resolves to %j', async (visibility, addresses, reason) => {
  await expect(check(visibility, addresses)).rejects.toMatchObject({
    outcome: 'preflight_failed',
    message: expect.stringMatching(reason),
  });
});

it('calls a name that does not resolve unreachable', async () => {
  const target = { scanUrl: 'https://app.test/', visibility: 'public' };
  await expect(checkScope(target, signal, () => Promise.reject(new Error('ENOTFOUND')))).rejects.toThrow(
    /unreachable.*could not resolve app\.test \(ENOTFOUND\)/,
  );
});
