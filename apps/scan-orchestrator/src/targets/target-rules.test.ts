import { describe, expect, test } from '@jest/globals';
import { refusalOf } from '@sortie/harness/client';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();
const own = useOneTarget(platform);

const update = async (changes) =>
  (await own.account.api.targets.update({ id: own.target.id, ...changes })).target;
const storedRules = async () => (await own.account.api.targets.get({ id: own.target.id })).target.rules;

describe('excluded paths', () => {
  test('are stored one to an entry, as paths', async () => {
    const excludePaths = ['/admin, /private', 'https://app.example/billing/*\n/admin', '/a,b'];
    const { rules } = await update({ rules: { excludePaths } });

    expect(rules.excludePaths).toEqual(['/admin', '/private', '/billing/*', '/a,b']);
  });

  test.each(['/admin, private', ',', '^/admin$', '/users/\\d+', '/#/admin', 'https://other.example/admin'])(
    'refuse %j',
    async (entry) => {
      const refusal = await refusalOf(update({ rules: { excludePaths: ['/ok', entry] } }));

      expect(refusal).toMatchObject({ status: 422, field: 'rules.excludePaths.1' });
      expect(await storedRules()).toEqual({});
    },
  );

  test('are counted after they are split', async () => {
    const excludePaths = Array.from({ length: 101 }, (_, index) => `/a${index}, /b${index}`);
    expect(await refusalOf(update({ rules: { excludePaths } }))).toMatchObject({
      field: 'rules.excludePaths',
    });
  });

  test('that were stored unchecked exclude what they mean, and stand in the way of no change', async () => {
    const stored = ['/admin, private', '/users/\\d+/mail$'];
    await platform.sql('scan-orchestrator', 'UPDATE targets SET rules = $1 WHERE id = $2', [
      { excludePaths: stored },
      own.target.id,
    ]);
    await update({ rules: { excludePaths: [...stored, '/new'] } });
    const scan = await own.account.newScan(own.target);

    expect(scan.rules.excludePaths).toEqual(
      expect.arrayContaining([...stored, '/admin', '/private', '/users/*/mail', '/new']),
    );
  });
});

describe('a change that says what it is based on', () => {
  test('keeps what others add to a list at the same moment', async () => {
    const { rules, tags } = await update({ rules: { excludePaths: ['/old', '/kept'] }, tags: ['kept'] });
    const names = ['a', 'b', 'c', 'd'];
    await Promise.all(
      names.map((name) =>
        update({
          rules: { excludePaths: ['/kept', `/${name}`] },
          tags: ['kept', name],
          basedOn: { rules, tags },
        }),
      ),
    );
    const target = await update({});

    expect(target.rules.excludePaths.sort()).toEqual(['/a', '/b', '/c', '/d', '/kept']);
    expect(target.tags.sort()).toEqual([...names, 'kept']);
  });

  test('removes only the entries that it saw, and leaves a rule that it sends as it read it', async () => {
    const { rules } = await update({ rules: { excludePaths: ['/old'], maxMinutes: 30 } });
    await update({ rules: { excludePaths: ['/old', '/since'], maxMinutes: 5 } });
    await update({ rules: { excludePaths: null, maxMinutes: 30 }, basedOn: { rules } });

    expect(await storedRules()).toEqual({ excludePaths: ['/since'], maxMinutes: 5 });
  });

  test('is refused whole if another rule has been set to something else, unlike one that does not say', async () => {
    await update({ rules: { maxRequestsPerSecond: 1 } });
    const rules = { maxRequestsPerSecond: 50, maxMinutes: 5 };

    expect(await refusalOf(update({ rules, basedOn: { rules: {} } }))).toMatchObject({
      status: 409,
      code: 'target_changed',
      field: 'rules.maxRequestsPerSecond',
    });
    expect(await storedRules()).toEqual({ maxRequestsPerSecond: 1 });
    expect((await update({ rules })).rules).toEqual(rules);
  });
});

test('active testing needs an authorization, whichever of the two is changed', async () => {
  const refused = { field: 'rules.activeTesting' };
  expect(await refusalOf(update({ rules: { activeTesting: true } }))).toMatchObject(refused);

  const rules = { activeTesting: true, authorization: { by: 'Ada' } };
  expect((await update({ rules })).rules).toEqual(rules);
  expect(await refusalOf(update({ rules: { authorization: null } }))).toMatchObject(refused);
});
