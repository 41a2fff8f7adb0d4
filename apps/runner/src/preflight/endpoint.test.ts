import { describe, expect, it } from '@jest/globals';
import { checkScope } from './endpoint.js';

// The resolver is a stand-in and the check opens no connection, so none of these addresses is contacted.

const { signal } = new AbortController();
const check = (visibility, addresses, scanUrl = 'https://app.test/') =>
  checkScope({ scanUrl, visibility }, [], signal, async () => addresses);

it.each([
  ['https://app.test/', { host: 'app.test', port: 443 }],
  ['http://app.test/', { host: 'app.test', port: 80 }],
  ['http://[fd12::1]:8080/', { host: 'fd12::1', port: 8080 }],
])('gives the checked addresses of %s', async (scanUrl, endpoint) => {
  const addresses = ['10.0.0.5', 'fd12::1'];
  expect(await check('private_internal', addresses, scanUrl)).toEqual({
    ...endpoint,
    addresses,
    policy: { classes: ['private'], ranges: [] },
  });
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
  await expect(checkScope(target, [], signal, () => Promise.reject(new Error('ENOTFOUND')))).rejects.toThrow(
    /unreachable.*could not resolve app\.test \(ENOTFOUND\)/,
  );
});

describe('with an allow-list', () => {
  const checkListed = (list, scanUrl, addresses) =>
    checkScope(
      { scanUrl, visibility: 'public' },
      list,
      signal,
      async () => addresses ?? Promise.reject(new Error('Looked up')),
    );

  it.each([
    [['*.corp.test'], 'https://app.corp.test/', ['10.0.0.5'], { classes: ['private'], ranges: [] }],
    [['app.test:8443'], 'https://app.test:8443/', ['10.0.0.5'], { classes: ['private'], ranges: [] }],
    [['10.0.0.0/24'], 'https://any.test/', ['10.0.0.5'], { classes: [], ranges: ['10.0.0.0/24'] }],
    [['fd12::/16'], 'https://any.test/', ['fd12::1'], { classes: [], ranges: ['fd12::/16'] }],
  ])('%j allows %s, and holds the engine to that', async (list, scanUrl, addresses, policy) => {
    expect((await checkListed(list, scanUrl, addresses)).policy).toEqual(policy);
  });

  it.each([
    [
      ['*.corp.test'],
      'https://corp.test.evil.test/',
      undefined,
      /not in this runner's SVC_RUNNER_ALLOWED_TARGETS/,
    ],
    [['app.test:8443'], 'https://app.test/', undefined, /not in this runner's/],
    [['10.0.0.0/24'], 'https://any.test/', ['10.0.0.5', '10.0.1.5'], /10\.0\.1\.5, which is not in/],
    [['0.0.0.0/0'], 'https://any.test/', ['169.254.1.1'], /link-local/],
    [['app.test'], 'https://app.test/', ['169.254.1.1'], /link-local/],
  ])('%j refuses %s at %j', async (list, scanUrl, addresses, reason) => {
    await expect(checkListed(list, scanUrl, addresses)).rejects.toThrow(reason);
  });
});
