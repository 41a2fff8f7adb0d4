import { beforeEach, expect, test } from '@jest/globals';
import { Account } from '@sortie/harness/account';
import { expectRefusal } from '@sortie/harness/client';
import { aRunnerState } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();

async function keyOf(creator, name) {
  const { apiKey, token } = await creator.api.apiKeys.create({ name });
  return Object.assign(new Account(platform, owner.id, token), { keyId: apiKey.id });
}

const revoke = (caller, key, cascade) => caller.api.apiKeys.revoke({ id: key.keyId, cascade });
const works = (call) =>
  call.then(
    () => true,
    ({ status }) => status !== 401,
  );
const stillWorking = (keys, runners) =>
  Promise.all(
    [...keys.map(({ api }) => api.targets.list()), ...runners.map((runner) => runner.heartbeat())].map(works),
  );

let owner, leaked, child, grandchild, planted, honest;
beforeEach(async () => {
  owner = await platform.newAccount();
  leaked = await keyOf(owner, 'Leaked');
  child = await keyOf(leaked, 'Child');
  grandchild = await keyOf(child, 'Grandchild');
  planted = await grandchild.newRunner({ name: 'planted' });
  honest = await owner.newRunner({ name: 'honest' });
});

test('names all that the key made, which keeps working until the key is revoked again with cascade', async () => {
  expect(await revoke(owner, leaked)).toEqual({
    message: expect.stringContaining('still works: 2 keys (Child, Grandchild) and 1 runner (planted)'),
    descendants: {
      apiKeys: [
        { id: child.keyId, name: 'Child' },
        { id: grandchild.keyId, name: 'Grandchild' },
      ],
      runners: [{ id: planted.id, name: 'planted' }],
      revoked: false,
    },
  });
  expect(await stillWorking([leaked, child, grandchild], [planted])).toEqual([false, true, true, true]);
  const { apiKeys } = await owner.api.apiKeys.list();
  expect(apiKeys.filter(({ createdBy }) => createdBy?.revokedAt)).toMatchObject([{ name: 'Child' }]);

  await expectRefusal(revoke(owner, leaked), 404, 'not_found');
  expect((await revoke(owner, leaked, true)).descendants.revoked).toBe(true);
  expect(await stillWorking([child, grandchild, owner], [planted, honest])).toEqual([
    false,
    false,
    true,
    false,
    true,
  ]);
});

test('reaches past a key that is revoked already, to a runner whose token the line took over', async () => {
  const { token } = await grandchild.api.runners.rotateToken({ id: honest.id });
  await revoke(grandchild, child);

  const { descendants } = await revoke(owner, leaked, true);

  expect(descendants.apiKeys).toMatchObject([{ name: 'Grandchild' }]);
  expect(descendants.runners.map(({ name }) => name).sort()).toEqual(['honest', 'planted']);
  expect(await works(platform.client({ token }).runnerProtocol.heartbeat(aRunnerState()))).toBe(false);
});

test('spares the successor that asks, and what that made', async () => {
  const successor = await keyOf(leaked, 'Successor');
  const [key, runner] = [await keyOf(successor, 'CI'), await successor.newRunner()];

  await revoke(successor, leaked, true);

  expect(await stillWorking([successor, key, child], [runner, planted])).toEqual([
    true,
    true,
    false,
    true,
    false,
  ]);
  expect((await revoke(successor, key)).message).toBe('The API key is revoked.');
});

test('ends its unused enrollment tokens, and it makes no key through a gateway that has yet to hear', async () => {
  const { token: enrollmentToken } = await leaked.api.runners.createEnrollmentToken();
  await revoke(owner, leaked);
  const enrolling = platform.client().runnerProtocol.enroll({ enrollmentToken, ...aRunnerState() });
  await expectRefusal(enrolling, 401, 'unauthorized');

  await child.api.targets.list();
  await platform.sql('gateway', 'UPDATE api_keys SET revoked_at = now() WHERE id = $1', [child.keyId]);
  await expectRefusal(keyOf(child, 'Late'), 401, 'unauthorized');
});

test('says what it could not look up, and a cascade can be repeated once the orchestrator is back', async () => {
  await platform.sql('scan-orchestrator', 'UPDATE runners SET token_issued_by = NULL WHERE id = $1', [
    honest.id,
  ]);
  await platform.stopService('scan-orchestrator');
  expect(await revoke(owner, leaked)).toMatchObject({
    message: expect.stringContaining('runners could not be looked up'),
    descendants: { runners: null },
  });
  await expectRefusal(revoke(owner, leaked, true), 503, 'service_unavailable');
  expect(await stillWorking([child], [])).toEqual([false]);

  await platform.startService('scan-orchestrator');
  expect((await revoke(owner, leaked, true)).message).toContain('Which key made 1 older runner is not known');
  expect(await stillWorking([], [planted, honest])).toEqual([false, true]);
});
