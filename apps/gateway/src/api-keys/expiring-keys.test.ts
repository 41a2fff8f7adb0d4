import { beforeEach, expect, test } from '@jest/globals';
import { addSeconds, DAY, MINUTE } from '@sortie/service-kit';
import { Account } from '@sortie/harness/account';
import { signIn } from '@sortie/harness/browser-session';
import { expectRefusal } from '@sortie/harness/client';
import { usePlatform } from '@sortie/harness/platform';
import { ScriptedRunner } from '@sortie/harness/scripted-runner';

const platform = usePlatform();
const inSeconds = (seconds) => addSeconds(platform.clock.now(), seconds).toISOString();

async function makeKey(maker, name, expiresAt) {
  const { apiKey, token } = await maker.api.apiKeys.create({ name, expiresAt });
  return { ...apiKey, token, api: platform.client({ apiKey: token }) };
}

let account, contractor;
beforeEach(async () => {
  account = await platform.newAccount();
  contractor = await makeKey(account, 'Contractor', inSeconds(10 * MINUTE));
});

test('a key expires no later than its maker, and names it', async () => {
  const { id, expiresAt } = contractor;
  const sooner = inSeconds(MINUTE);
  const forever = await makeKey(contractor, 'Forever');
  await makeKey(contractor, 'Later', inSeconds(DAY));
  await makeKey(contractor, 'Sooner', sooner);
  await makeKey(forever, 'Grandchild', null);
  const { headers } = await signIn(platform, contractor.token);
  await platform.http('POST', '/v1/api-keys', { headers, body: { name: 'In the console' } });

  const createdBy = { id, name: 'Contractor' };
  expect(forever).toMatchObject({ expiresAt, createdBy });
  expect((await account.api.apiKeys.list()).apiKeys).toMatchObject([
    { name: 'In the console', expiresAt, createdBy },
    { name: 'Grandchild', expiresAt, createdBy: { name: 'Forever' } },
    { name: 'Sooner', expiresAt: sooner, createdBy },
    { name: 'Later', expiresAt, createdBy },
    { name: 'Forever', expiresAt, createdBy },
    { name: 'Contractor', expiresAt, createdBy: { name: 'First key' } },
    { name: 'First key', expiresAt: null, createdBy: null },
  ]);

  platform.clock.advance(10 * MINUTE);
  await expectRefusal(forever.api.targets.list(), 401, 'unauthorized');
});

test("a runner's token ends with the key that enrolled the runner, or last rotated the token", async () => {
  const { expiresAt } = contractor;
  const contractors = new Account(platform, account.id, contractor.token);
  const [enrolled, rotated, renewed] = [
    await contractors.newRunner(),
    await account.newRunner(),
    await contractors.newRunner(),
  ];
  const rotate = async ({ api }, { id, state }) =>
    new ScriptedRunner(platform, id, (await api.runners.rotateToken({ id })).token, state);
  const runners = [enrolled, await rotate(contractor, rotated), await rotate(account, renewed)];
  const unused = await contractor.api.runners.createEnrollmentToken();

  expect(unused).toMatchObject({ expiresAt, runnerTokenExpiresAt: expiresAt });
  const shown = await Promise.all(runners.map(({ id }) => account.api.runners.get({ id })));
  expect(shown.map(({ runner }) => runner.tokenExpiresAt)).toEqual([expiresAt, expiresAt, null]);
  for (const runner of runners) await runner.heartbeat();

  platform.clock.advance(10 * MINUTE);
  await expectRefusal(runners[0].heartbeat(), 401, 'unauthorized');
  await expectRefusal(runners[1].claim(), 401, 'unauthorized');
  await runners[2].heartbeat();
  const enrolling = platform
    .client()
    .runnerProtocol.enroll({ enrollmentToken: unused.token, ...enrolled.state });
  await expectRefusal(enrolling, 401, 'unauthorized');
});

test('keys that were stored without a maker gain it from the audit log, and its expiry', async () => {
  const child = await makeKey(contractor, 'Child');
  const grandchild = await makeKey(child, 'Grandchild');
  await makeKey(account, 'Unrelated');
  const { headers } = await signIn(platform, grandchild.token);
  const { code } = await grandchild.api.sessions.createLink();
  const { apiKeys } = await account.api.apiKeys.list();

  await platform.stopService('gateway');
  await platform.sql(
    'gateway',
    `UPDATE api_keys SET expires_at = NULL WHERE id IN ('${child.id}', '${grandchild.id}');
     UPDATE sessions SET expires_at = '2099-01-01Z'; UPDATE sign_in_links SET expires_at = '2099-01-01Z';
     ALTER TABLE api_keys DROP COLUMN created_by_id;
     DELETE FROM _prisma_migrations WHERE migration_name LIKE '%_key_makers'`,
  );
  await platform.startService('gateway');

  expect(await account.api.apiKeys.list()).toEqual({ apiKeys });
  platform.clock.advance(10 * MINUTE);
  expect((await platform.http('GET', '/v1/targets', { headers })).status).toBe(401);
  await expectRefusal(platform.client().sessions.redeemLink({ code }), 401, 'unauthorized');
});
