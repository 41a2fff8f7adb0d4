import { describe, expect, test } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { expectRefusal, refusalOf } from '@sortie/harness/client';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform({ SVC_LOG_LEVEL: 'debug' });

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
