import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { PATH_PREFIXES, routes } from '@sortie/contracts';
import { eventually } from '@sortie/testing';
import { redeem, sessionFrom, signIn } from '@sortie/harness/browser-session';
import { expectRefusal } from '@sortie/harness/client';
import { UNKNOWN_ID } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';
import { readStream } from '@sortie/harness/streams';

const HOUR = 3600;

const platform = usePlatform({ SVC_LOG_LEVEL: 'debug' });
let account, otherGateway;
beforeAll(async () => {
  otherGateway = await platform.addReplica('gateway');
});
beforeEach(async () => {
  account = await platform.newAccount();
});

async function newKey(fields) {
  const { apiKey, token } = await account.api.apiKeys.create({ name: 'Browser', ...fields });
  return { ...apiKey, token, api: platform.client({ apiKey: token }) };
}

const inSeconds = (seconds) => new Date(+platform.clock.now() + seconds * 1000).toISOString();
const secondsUntil = (moment) => (Date.parse(moment) - platform.clock.now()) / 1000;
const statusOf = async (browser, options) => (await browser.http('GET', '/v1/session', options)).status;
const refusal = (status, text) => ({ status, body: { error: expect.stringContaining(text) } });
const times = (count, call) => Promise.all(Array.from({ length: count }, (_, index) => call(index)));
const eitherGateway = (index) => ({ origin: index % 2 ? otherGateway : platform.origin });

describe('a session', () => {
  test("has its key's scopes, under every prefix and on every gateway", async () => {
    const key = await newKey({ scopes: ['triage'] });
    const browser = await signIn(platform, key.token);
    const session = {
      account: { id: account.id, name: 'Test' },
      apiKey: { id: key.id, name: 'Browser', scopes: ['triage'] },
      expiresAt: browser.expiresAt,
    };

    expect(browser).toMatchObject(session);
    for (const prefix of PATH_PREFIXES) {
      const { body } = await browser.http('GET', `${prefix}/session`, { origin: otherGateway });
      expect(body).toEqual({ session });
    }
    expect((await browser.http('GET', '/v1/targets')).status).toBe(200);
    expect(await browser.http('GET', '/v1/api-keys')).toMatchObject(refusal(403, 'manage scope'));
    expect((await browser.http('GET', '/v1/admin/accounts')).status).toBe(401);
  });

  test('has a cookie that is hidden from scripts and other sites, and is Secure behind TLS', async () => {
    const attributesWith = async (headers) => (await signIn(platform, account.apiKey, headers)).attributes;

    const plain = await attributesWith({ origin: platform.origin });
    expect(plain).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Strict', 'Path=/', 'Max-Age=43200']));
    expect(plain).not.toContain('Secure');
    expect(await attributesWith({ origin: 'https://sortie.example' })).toContain('Secure');
    expect(await attributesWith({ 'x-forwarded-proto': 'https, http' })).toContain('Secure');
  });

  test('needs both its cookie and its own token, even to read', async () => {
    const [mine, other] = await times(2, () => signIn(platform, account.apiKey));
    const get = (headers) => platform.http('GET', '/v1/targets', { headers });

    expect(await get({ cookie: mine.cookie })).toMatchObject(refusal(401, 'X-CSRF-Token'));
    expect(await get({ 'x-csrf-token': mine.csrfToken })).toMatchObject(refusal(401, 'cookie is missing'));
    expect(await get({ ...mine.headers, cookie: other.cookie })).toMatchObject(refusal(401, 'not its own'));
    expect((await get({ ...mine.headers, cookie: 'sortie_session=%E0%A4%A; ;=' })).status).toBe(401);
    expect((await get({ ...mine.headers, cookie: `app=%; ${mine.cookie}; theme=dark` })).status).toBe(200);
  });

  test('works only from the same origin', async () => {
    const browser = await signIn(platform, account.apiKey);
    const from = (site) => ({ headers: { 'sec-fetch-site': site } });

    expect(await statusOf(browser, from('same-origin'))).toBe(200);
    for (const site of ['same-site', 'cross-site', 'none']) {
      const reply = await browser.http('DELETE', '/v1/session', from(site));
      expect(reply).toMatchObject({ status: 403, body: { code: 'cross_site_request' } });
    }
    expect(await statusOf(browser)).toBe(200);
    expect((await account.http('GET', '/v1/session', from('cross-site'))).status).toBe(200);
  });

  test('gives way to an API key, good or bad', async () => {
    const [browser, key] = [await signIn(platform, account.apiKey), await newKey()];
    const withKey = (token) => browser.http('GET', '/v1/session', { headers: { 'x-api-key': token } });

    expect((await withKey(key.token)).body.session).toMatchObject({
      apiKey: { id: key.id },
      expiresAt: null,
    });
    expect(await withKey('svck_wrong')).toMatchObject(refusal(401, 'API key is unknown'));
  });

  test.each(['/v1/session', '/v1/session/links'])('cannot prolong itself through %s', async (path) => {
    const browser = await signIn(platform, account.apiKey);
    expect(await browser.http('POST', path)).toMatchObject(refusal(401, 'A session cannot make'));
  });

  test('ends on every gateway when it signs out, and leaves the others', async () => {
    const [browser, other] = await times(2, () => signIn(platform, account.apiKey));
    expect(await times(2, (index) => statusOf(browser, eitherGateway(index)))).toEqual([200, 200]);

    const { headers } = await browser.http('DELETE', '/v1/session');
    expect(headers.get('set-cookie')).toMatch(/^sortie_session=; Path=\/; Expires=Thu, 01 Jan 1970/);
    expect(await statusOf(browser)).toBe(401);
    await eventually(async () => expect(await statusOf(browser, { origin: otherGateway })).toBe(401));
    expect(await statusOf(other)).toBe(200);
    await expectRefusal(account.api.sessions.delete(), 404, 'not_found');
  });

  test('ends on every gateway within a second of its key being revoked', async () => {
    const key = await newKey();
    const browser = await signIn(platform, key.token);
    expect(await times(2, (index) => statusOf(browser, eitherGateway(index)))).toEqual([200, 200]);

    await account.api.apiKeys.revoke({ id: key.id });
    expect(await statusOf(browser)).toBe(401);
    await new Promise((resolve) => setTimeout(resolve, 1000));
    expect(await statusOf(browser, { origin: otherGateway })).toBe(401);
  });

  test.each([
    ['its key is revoked', (key) => account.api.apiKeys.revoke({ id: key.id })],
    ['it signs out', (_, browser) => browser.http('DELETE', '/v1/session')],
  ])('loses its open streams when %s', async (_, end) => {
    const key = await newKey();
    const browser = await signIn(platform, key.token);
    const scan = await account.newScan(await account.newTarget(), { queue: true });
    const stream = await readStream({ platform }, scan.id, {
      origin: otherGateway,
      headers: browser.headers,
    });
    await stream.until('status_change');

    await end(key, browser);
    await stream.ended;
    expect(stream.text).toContain('This session has ended');
  });

  test('lasts 12 hours, however much it is used', async () => {
    const browser = await signIn(platform, account.apiKey);

    platform.clock.advance(12 * HOUR - 60);
    expect(await statusOf(browser)).toBe(200);
    platform.clock.advance(60);
    expect(await browser.http('GET', '/v1/session')).toMatchObject(refusal(401, 'expired'));
  });

  test('and a link never outlive their key', async () => {
    const { token, api, expiresAt } = await newKey({ expiresAt: inSeconds(600) });
    const [browser, link] = [await signIn(platform, token), await api.sessions.createLink()];
    const { session } = await api.sessions.get();
    expect([browser, link, session]).toMatchObject([{ expiresAt }, { expiresAt }, { expiresAt }]);

    platform.clock.advance(600);
    expect([await statusOf(browser), (await redeem(platform, link.code)).status]).toEqual([401, 401]);
  });
});

describe('a sign-in link', () => {
  test('signs in one of those who open it at once', async () => {
    const key = await newKey({ scopes: ['read'] });
    const { code, path } = await key.api.sessions.createLink();
    expect(path).toBe(`/sign-in#${code}`);

    const replies = await times(8, (index) => redeem(platform, code, eitherGateway(index)));
    const [winner, ...losers] = replies.sort((a, b) => a.status - b.status);
    for (const loser of losers) {
      expect(loser).toMatchObject(refusal(401, '`sortie console`'));
      expect(loser.headers.has('set-cookie')).toBe(false);
    }
    expect(routes.sessions.redeemLink.output.parse(winner.body)).toEqual(winner.body);
    const browser = sessionFrom(platform, winner);
    expect([browser.apiKey.id, await statusOf(browser)]).toEqual([key.id, 200]);
    expect(secondsUntil(browser.expiresAt)).toBeGreaterThan(11 * HOUR);

    const { entries } = await account.api.account.auditLog();
    expect(entries.filter(({ action }) => action === 'sessions.redeemLink')).toHaveLength(1);
  });

  test('lasts an hour', async () => {
    const [early, late] = await times(2, () => account.api.sessions.createLink());

    platform.clock.advance(HOUR - 60);
    expect((await redeem(platform, early.code)).status).toBe(201);
    platform.clock.advance(60);
    expect((await redeem(platform, late.code)).status).toBe(401);
  });

  test('dies with its key', async () => {
    const key = await newKey();
    const { code } = await key.api.sessions.createLink();
    await account.api.apiKeys.revoke({ id: key.id });
    expect((await redeem(platform, code)).status).toBe(401);
  });

  test('is neither taken from another site nor used up by the attempt', async () => {
    const { code } = await account.api.sessions.createLink();
    const from = (site) => redeem(platform, code, { headers: { 'sec-fetch-site': site } });

    expect(await from('same-site')).toMatchObject({ status: 403, body: { code: 'cross_site_request' } });
    expect((await from('same-origin')).status).toBe(201);
  });
});

test("a key's oldest sessions and links make room for new ones", async () => {
  const bystander = await signIn(platform, (await newKey()).token);
  const oldest = await signIn(platform, account.apiKey);
  const { code } = await account.api.sessions.createLink();
  await times(102, () => account.api.sessions.create());
  await times(22, () => account.api.sessions.createLink());

  const countIn = async (table) =>
    (await platform.sql('gateway', `SELECT FROM ${table} WHERE api_key_id = $1`, [oldest.apiKey.id])).length;
  expect([await countIn('sessions'), await countIn('sign_in_links')]).toEqual([100, 20]);
  expect([await statusOf(oldest), (await redeem(platform, code)).status]).toEqual([401, 401]);
  expect(await statusOf(bystander)).toBe(200);
});

test("a key's sessions share ten times its budget, apart from its own", async () => {
  const { apiKey, api } = await platform.newAccount({ rateLimitPerMinute: 3 });
  const browsers = await times(2, () => signIn(platform, apiKey));

  const replies = await times(35, (index) =>
    browsers[index % 2].http('GET', '/v1/session', eitherGateway(index)),
  );
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(30);
  expect(replies.find(({ status }) => status === 429).headers.get('x-ratelimit-limit')).toBe('30');
  await api.sessions.get();
  await expectRefusal(api.sessions.get(), 429, 'rate_limited');
});

test('a key and its sessions have one budget for PDFs', async () => {
  const browser = await signIn(platform, account.apiKey);
  const { method, path } = Object.values(routes.reports).find(({ rendersPdf }) => rendersPdf);
  const remainingFor = async (sender) =>
    (await sender.http(method, `/v1${path.replace(/:\w+/g, UNKNOWN_ID)}`)).headers.get(
      'x-ratelimit-remaining',
    );

  expect([await remainingFor(account), await remainingFor(browser)]).toEqual(['29', '28']);
});

test('the audit log has sign-ins and changes under the key, and no table or log has a secret', async () => {
  const key = await newKey();
  const direct = await signIn(platform, key.token);
  const [used, unused] = await times(2, () => key.api.sessions.createLink());
  const linked = sessionFrom(platform, await redeem(platform, used.code));
  await linked.http('POST', '/v1/targets', { body: { domain: 'audited.example' } });

  const by = { actor: { type: 'api_key', id: key.id }, address: '127.0.0.1', outcome: 'succeeded' };
  expect((await account.api.account.auditLog({ limit: 5 })).entries).toMatchObject(
    [
      'targets.create',
      'sessions.redeemLink',
      'sessions.createLink',
      'sessions.createLink',
      'sessions.create',
    ].map((action) => ({ action, ...by })),
  );
  const everything = JSON.stringify([await platform.dump(), platform.logs.lines]);
  for (const secret of [
    direct.cookie,
    direct.csrfToken,
    linked.cookie,
    linked.csrfToken,
    used.code,
    unused.code,
  ])
    expect(everything).not.toContain(secret.slice(-30));
});

test('the OpenAPI document offers the cookie with its token wherever a session is taken', async () => {
  const { paths, components } = (await platform.http('GET', '/openapi.json')).body;

  expect(paths['/v1/targets'].get.security).toEqual([{ apiKey: [] }, { sessionCookie: [], csrfToken: [] }]);
  expect(paths['/v1/session'].post.security).toEqual([{ apiKey: [] }]);
  expect(components.securitySchemes).toMatchObject({
    sessionCookie: { in: 'cookie', name: 'sortie_session' },
    csrfToken: { in: 'header', name: 'X-CSRF-Token' },
  });
});

test('expired sessions and links are pruned, and live ones are kept', async () => {
  await account.api.sessions.create();
  await account.api.sessions.createLink();
  platform.clock.advance(12 * HOUR);
  const [browser, { code }] = [
    await signIn(platform, account.apiKey),
    await account.api.sessions.createLink(),
  ];

  // A gateway that finds its maintenance jobs unscheduled runs them at once.
  await platform.emptyRedis();
  await platform.addReplica('gateway');
  await eventually(async () =>
    expect(
      await platform.sql('gateway', 'SELECT FROM sessions UNION ALL SELECT FROM sign_in_links'),
    ).toHaveLength(2),
  );
  expect([await statusOf(browser), (await redeem(platform, code)).status]).toEqual([200, 201]);
});

// Last, since it uses up this address's failures.
test('a wrong code counts as a failed sign-in, which never holds up a right one', async () => {
  const { code } = await account.api.sessions.createLink();
  const replies = await times(130, (index) => redeem(platform, `wrong-${index}`));

  expect(replies.find(({ status }) => status === 429)).toMatchObject(refusal(429, 'failed sign-ins'));
  expect((await redeem(platform, code)).status).toBe(201);
});
