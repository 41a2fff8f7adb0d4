import { expect, test } from '@jest/globals';
import { signIn } from '@sortie/harness/browser-session';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();

async function trust(SVC_TRUSTED_PROXIES) {
  await platform.stopService('gateway');
  await platform.startService('gateway', { SVC_TRUSTED_PROXIES });
}

/** The address in the audit log of a change that came with this X-Forwarded-For. */
async function addressOf(forwardedFor) {
  const account = await platform.newAccount();
  const headers = forwardedFor && { 'x-forwarded-for': forwardedFor };
  await account.http('POST', '/v1/api-keys', { headers, body: { name: 'Bot' } });
  return (await account.api.account.auditLog()).entries[0].address;
}

test('no proxy is trusted unless the operator says so', async () => {
  expect(await addressOf('203.0.113.7')).toBe('127.0.0.1');
});

test('with a number of proxies, the address is the one that the furthest of them saw', async () => {
  await trust('1');

  expect(await addressOf('198.51.100.1, 203.0.113.7')).toBe('203.0.113.7');
  expect(await addressOf('203.0.113.7:51234')).toBe('203.0.113.7');
  expect(await addressOf('[2001:db8::7]:51234')).toBe('2001:db8::7');
  expect(await addressOf('2001:db8::7')).toBe('2001:db8::7');
  expect(await addressOf('unknown')).toBe('127.0.0.1');
  expect(await addressOf(undefined)).toBe('127.0.0.1');
});

test('callers behind a trusted proxy each have their own limits', async () => {
  await trust('1');
  const remaining = async (path, address) => {
    const headers = { 'x-forwarded-for': address, 'x-api-key': 'svck_unknown' };
    const reply = await platform.http('POST', path, { headers, body: {} });
    return Number(reply.headers.get('x-ratelimit-remaining'));
  };

  for (const path of ['/v1/targets', '/v1/runner/enroll']) {
    const first = await remaining(path, '203.0.113.1');
    expect(await remaining(path, '203.0.113.1:4000')).toBe(first - 1);
    expect(await remaining(path, '203.0.113.2')).toBe(first);
  }
});

test("with a list, only those addresses are believed, and a proxy's cookie is as before", async () => {
  await trust('Loopback, 10.0.0.0/8 192.0.2.1');
  expect(await addressOf('198.51.100.1, 203.0.113.7, 192.0.2.1, 10.1.2.3')).toBe('203.0.113.7');

  await trust('10.0.0.0/8');
  const { apiKey } = await platform.newAccount();
  expect(await addressOf('203.0.113.7')).toBe('127.0.0.1');
  expect((await signIn(platform, apiKey, { 'x-forwarded-proto': 'https' })).attributes).toContain('Secure');
});

test.each(['true', '*', '0.0.0.0/0', '::/0', '10', 'proxy.example', '10.0.0.0/33'])(
  'refuses %s',
  async (text) => {
    await expect(platform.startService('gateway', { SVC_TRUSTED_PROXIES: text })).rejects.toThrow(
      'SVC_TRUSTED_PROXIES must be the number of proxies',
    );
  },
);
