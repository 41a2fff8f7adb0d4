import { describe, expect, test } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { race } from '@sortie/harness/client';
import { found } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';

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
