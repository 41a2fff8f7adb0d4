import { describe, expect, test } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { expectRefusal, race, refusalOf } from './support/client.js';
import { found, UNKNOWN_ID } from './support/factories.js';
import { usePlatform } from './support/platform.js';

const platform = usePlatform({ SVC_LOG_LEVEL: 'debug' });

test.each(['/v1', '/api/v1', '/api/v1/v1'])('routes answer under %s', async (prefix) => {
  const account = await platform.newAccount();
  const { id } = await account.newTarget();
  expect(await account.http('GET', `${prefix}/targets/${id}`)).toMatchObject({
    status: 200,
    body: { target: { id } },
  });
});

test('every error has a sentence, a code and the id of the request', async () => {
  const errors = [
    ['GET', '/v1/targets', 401, 'unauthorized'],
    ['GET', '/v1/nothing', 404, 'not_found'],
    ['PUT', '/v1/targets', 405, 'method_not_allowed'],
  ];
  for (const [method, path, status, code] of errors) {
    const reply = await platform.http(method, path);
    expect(reply.status).toBe(status);
    expect(reply.body).toEqual({
      error: expect.stringMatching(/\.$/),
      code,
      requestId: reply.headers.get('x-request-id'),
    });
  }
});

test('one request id runs through the logs of every service that the request reaches', async () => {
  const account = await platform.newAccount();
  const job = await account.runningJob();
  await platform.http('POST', `/v1/runner/jobs/${job.id}/events`, {
    headers: { authorization: `Bearer ${job.token}`, 'x-request-id': 'trace-1' },
    body: { sequence: 2, events: [found('One')] },
  });

  await eventually(() => {
    const services = platform.logs.lines
      .filter(({ requestId }) => requestId === 'trace-1')
      .map(({ service }) => service);
    expect(new Set(services)).toEqual(new Set(['gateway', 'scan-orchestrator', 'findings']));
  });
});

describe('accounts', () => {
  test('start with the default licence and limit', async () => {
    const { account, apiKey } = await platform.admin.createAccount({ name: 'Payments' });

    expect(apiKey).toMatch(/^svck_/);
    expect(account).toMatchObject({ name: 'Payments', rateLimitPerMinute: 120 });
    expect(account.license).toEqual({
      plan: 'self_hosted',
      licenseState: 'active',
      runnerLimit: 100,
      concurrentJobLimit: 100,
      targetLimit: 10_000,
      allowedTargetVisibilities: [
        'public',
        'staging_preview',
        'private_internal',
        'localhost',
        'partner_client',
      ],
      scheduling: true,
    });
    expect(await platform.admin.getAccount({ id: account.id })).toEqual({ account });
    expect((await platform.admin.listAccounts()).accounts[0].id).toBe(account.id);
  });

  test('change in part, and show their use of the licence', async () => {
    const account = await platform.newAccount({ runnerLimit: 3 });
    await account.claimedJob();
    await account.newScan(await account.newTarget({ network: 'empty' }), { queue: true });
    await platform.admin.updateAccount({ id: account.id, name: 'Renamed', license: { targetLimit: 7 } });

    expect(await account.api.account.quota()).toMatchObject({
      license: { runnerLimit: 3, targetLimit: 7 },
      usage: { targets: 2, runners: 1, concurrentJobs: 1, queuedScans: 1 },
    });
    await expectRefusal(platform.admin.updateAccount({ id: UNKNOWN_ID, name: 'Nobody' }), 404, 'not_found');
  });

  test('are refused work when their licence is missing', async () => {
    const account = await platform.newAccount();
    await platform.sql('scan-orchestrator', 'DELETE FROM licenses WHERE account_id = $1', [account.id]);
    await expectRefusal(account.newTarget(), 403, 'license_inactive');
  });
});

describe('API keys', () => {
  test('are revoked on every gateway, and the operator can issue another', async () => {
    const account = await platform.newAccount();
    const elsewhere = platform.client({
      baseUrl: await platform.addReplica('gateway'),
      apiKey: account.apiKey,
    });
    const { apiKeys } = await elsewhere.apiKeys.list();

    await account.api.apiKeys.revoke({ id: apiKeys[0].id });
    await expectRefusal(account.api.targets.list(), 401, 'unauthorized');
    await eventually(() => expectRefusal(elsewhere.targets.list(), 401, 'unauthorized'));

    const { token, apiKey } = await platform.admin.createApiKey({ id: account.id, name: 'Replacement' });
    expect(await platform.client({ apiKey: token }).apiKeys.list()).toEqual({ apiKeys: [apiKey] });
  });

  test('stop working when they expire', async () => {
    const { api } = await platform.newAccount();
    const expiresAt = new Date(+platform.clock.now() + 3_600_000).toISOString();
    const temporary = platform.client({
      apiKey: (await api.apiKeys.create({ name: 'CI', expiresAt })).token,
    });
    await temporary.targets.list();

    platform.clock.advance(3601);
    expect(await refusalOf(temporary.targets.list())).toMatchObject({
      status: 401,
      message: expect.stringContaining('expired'),
    });
    await expectRefusal(
      api.apiKeys.create({ name: 'Late', expiresAt }),
      422,
      'validation_failed',
      'expiresAt',
    );
  });

  test('and every other token are in no table and no log', async () => {
    const account = await platform.newAccount();
    const job = await account.runningJob();
    const { token: enrollmentToken } = await account.api.runners.createEnrollmentToken();

    const everything = JSON.stringify([await platform.dump(), platform.logs.lines]);
    expect(everything).toContain(job.scanId);
    for (const secret of [
      account.apiKey,
      job.runner.token,
      job.token,
      enrollmentToken,
      platform.adminToken,
    ]) {
      expect(everything).not.toContain(secret.slice(-30));
    }
  });
});

describe('the rate limit', () => {
  test('lets 120 requests through, across gateways, and then says when to come back', async () => {
    const account = await platform.newAccount({ rateLimitPerMinute: 120 });
    const origins = [platform.origin, await platform.addReplica('gateway')];
    const get = (index = 0) => account.http('GET', '/v1/api-keys', { origin: origins[index % 2] });

    const first = await get();
    expect(Object.fromEntries(first.headers)).toMatchObject({
      'x-ratelimit-limit': '120',
      'x-ratelimit-remaining': '119',
    });
    expect(Number(first.headers.get('x-ratelimit-reset'))).toBeGreaterThan(Date.now() / 1000);

    const replies = await Promise.all(Array.from({ length: 129 }, (_, index) => get(index)));
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(119);
    const refused = await get();
    expect(refused).toMatchObject({ status: 429, body: { code: 'rate_limited' } });
    expect(refused.headers.get('x-ratelimit-remaining')).toBe('0');
    expect(refused.headers.get('retry-after')).toMatch(/^([1-9]|[1-5]\d|60)$/);
  });

  test('is for each key, and spares runners', async () => {
    const account = await platform.newAccount({ rateLimitPerMinute: 3 });
    const runner = await account.newRunner();
    const { token } = await account.api.apiKeys.create({ name: 'Second' });

    expect(await race(3, () => account.api.targets.list())).toEqual({ ok: 1, rate_limited: 2 });
    expect(await race(3, () => platform.client({ apiKey: token }).targets.list())).toEqual({ ok: 3 });
    expect(await race(10, () => runner.heartbeat())).toEqual({ ok: 10 });
  });

  test('covers failed sign-ins by address, without locking out good keys', async () => {
    const account = await platform.newAccount();
    const guess = (index) => platform.client({ apiKey: `svck_${index}` }).targets.list();

    expect((await race(130, guess)).rate_limited).toBeGreaterThanOrEqual(10);
    expect((await account.api.targets.list()).total).toBe(0);
  });
});

test('the audit log lists who changed what, and nothing that was only read or refused', async () => {
  const account = await platform.newAccount();
  const { apiKey, token } = await account.api.apiKeys.create({ name: 'Deploy bot' });
  const bot = platform.client({ apiKey: token });
  const { target } = await bot.targets.create({ domain: 'audited.example' });
  await refusalOf(bot.targets.create({ domain: 'audited.example' }));
  await bot.targets.get({ id: target.id });
  await bot.targets.delete({ id: target.id });
  await account.setLicense({ targetLimit: 5 });

  const { entries } = await account.api.account.auditLog();
  const actor = { type: 'api_key', id: apiKey.id, name: 'Deploy bot' };
  expect(entries).toMatchObject([
    { action: 'admin.updateAccount', actor: { type: 'admin' }, input: { license: { targetLimit: 5 } } },
    { action: 'targets.delete', actor, resourceType: 'target', resourceId: target.id, address: '127.0.0.1' },
    { action: 'targets.create', actor, resourceId: target.id, input: { domain: 'audited.example' } },
    { action: 'apiKeys.create', resourceId: apiKey.id },
    { action: 'admin.createAccount', resourceId: account.id },
  ]);
  expect(new Set(entries.map(({ outcome }) => outcome))).toEqual(new Set(['succeeded']));
});
