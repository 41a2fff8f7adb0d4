import { expect, test } from '@jest/globals';
import { refusalOf } from '@sortie/harness/client';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();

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
