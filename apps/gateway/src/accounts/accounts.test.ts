import { describe, expect, test } from '@jest/globals';
import { expectRefusal } from '@sortie/harness/client';
import { UNKNOWN_ID } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();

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
