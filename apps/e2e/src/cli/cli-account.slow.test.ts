import { existsSync, statSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { usePlatform } from '@sortie/harness/platform';
import { useCli } from '@sortie/harness/sortie-command';

const platform = usePlatform();
const cli = useCli(platform);

test('login saves a key that the server accepts, for that server alone, until logout', async () => {
  const env = { SVC_URL: '', SVC_API_KEY: '', XDG_CONFIG_HOME: cli.folder };
  const file = cli.path('sortie/credentials.json');
  const login = (input) => cli.run(['login', '--url', platform.origin], { env, input });

  expect([(await login('svck_wrong\n')).code, existsSync(file)]).toEqual([2, false]);
  const { code, stdout, stderr } = await login(`${cli.account.apiKey}\n`);
  expect([code, statSync(file).mode & 0o777]).toEqual([0, 0o600]);
  expect(stdout + stderr).not.toContain(cli.account.apiKey);
  expect(await cli.json(['targets'], { env })).toEqual({ targets: [] });

  const elsewhere = await cli.run(['targets'], {
    env: { ...env, SVC_URL: await platform.addReplica('gateway') },
  });
  expect(elsewhere).toMatchObject({ code: 2, stderr: expect.stringContaining('is not sent') });

  await cli.json(['logout'], { env });
  expect(existsSync(file)).toBe(false);
});

test('a target is added, changed, shown and removed, by its URL or its id', async () => {
  const flags = ['--tag', 'a,b', '--preview-host', 'pr-*.app.example', '--exclude-path', '/admin'];
  const { target } = await cli.json(['targets', 'add', 'app.example', ...flags]);
  expect(target).toMatchObject({ tags: ['a', 'b'], rules: { excludePaths: ['/admin'] } });

  const changed = await cli.json([
    'targets',
    'update',
    'https://APP.example/',
    '--clear',
    'exclude-path',
    '--max-rate',
    '2',
  ]);
  expect(changed.target.rules).toEqual({ previewHosts: ['pr-*.app.example'], maxRequestsPerSecond: 2 });
  expect((await cli.run(['targets', 'show', target.id])).stdout).toMatch(
    /^Preview hosts +pr-\*\.app\.example$/m,
  );

  const twin = await cli.account.newTarget({ domain: 'app.example', network: 'office' });
  expect(await cli.run(['targets', 'remove', 'app.example'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(twin.id),
  });
  await cli.json(['targets', 'remove', target.id]);
  expect((await cli.run(['targets'])).stdout).toMatch(
    new RegExp(`^ID .*\n${twin.id} +https://app.example +office\n$`),
  );
});

test('a new key is printed alone, and works until it is revoked', async () => {
  const { stdout } = await cli.run(['keys', 'create', 'CI', '--scope', 'scan,triage']);
  const { account } = platform.client({ apiKey: stdout.trim() });
  await account.quota();

  const [key] = (await cli.json(['keys'])).apiKeys;
  expect(key).toMatchObject({ name: 'CI', scopes: ['scan', 'triage'] });
  await cli.json(['keys', 'revoke', key.id]);
  await expect(account.quota()).rejects.toMatchObject({ status: 401 });
});

test('console prints a sign-in link alone, whichever prefix the address has', async () => {
  const { stdout } = await cli.run(['console']);
  const { url, expiresAt } = await cli.json(['console', '--url', `${platform.origin}/api/v1/`]);

  expect(Date.parse(expiresAt)).toBeGreaterThan(+platform.clock.now());
  for (const link of [stdout.trim(), url]) {
    const [page, code] = link.split('#');
    const { session } = await platform.client().sessions.redeemLink({ code });
    expect([page, session.account.id]).toEqual([`${platform.origin}/sign-in`, cli.account.id]);
  }
});

test('a token enrols a runner, which is then listed', async () => {
  const { stdout } = await cli.run(['runners', 'token', '--name', 'desk', '--network', 'office']);
  await cli.json(['runner', 'enroll', stdout.trim()]);
  expect((await cli.run(['runners'])).stdout).toMatch(/^desk +\w+ +office +0 of 2 /m);
});

test('a runner is renamed, drained, resumed, given a new token and revoked, by its name or its id', async () => {
  const [{ id }, twin] = [
    await cli.account.newRunner({ name: 'desk' }),
    await cli.account.newRunner({ name: 'desk' }),
  ];
  const said = async (...args) => (await cli.run(['runners', ...args])).stdout.trim();

  expect(await cli.run(['runners', 'revoke', 'desk'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(twin.id),
  });
  expect(await said('rename', id, 'rack')).toBe('Renamed desk to rack');
  expect((await cli.json(['runners', 'drain', 'Rack'])).runner).toMatchObject({ id, status: 'draining' });
  expect(await said('resume', 'rack')).toBe('Resumed rack, which is online');
  const { runnerProtocol } = platform.client({ token: await said('rotate-token', 'rack') });
  expect((await runnerProtocol.describeSelf()).runner.id).toBe(id);
  expect((await cli.json(['runners', 'revoke', 'rack'])).runner).toMatchObject({ id, status: 'revoked' });
});

test('a target is pinned and given windows, and its scan is stopped', async () => {
  await cli.account.newRunner({ name: 'desk' });
  const flags = ['--runner', 'desk', '--testing-window', 'sat-sun 9:00-17:00 Europe/Berlin'];
  expect((await cli.run(['targets', 'add', 'app.example', ...flags])).stdout).toMatch(
    /^Runners +desk \(online\)$.*^Testing windows +sun,sat 09:00-17:00 Europe\/Berlin$/ms,
  );

  expect(await cli.run(['scan', 'app.example', '--engine', 'zap'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--engine: There is no engine named "zap". Use one of: default.'),
  });
  expect((await cli.run(['engines'])).stdout).toMatch(/^default +sortie\/scan-engine +sha256:/m);

  const { target } = await cli.json(['targets', 'update', 'app.example', '--clear', 'runner,testing-window']);
  expect([target.runnerIds, target.rules]).toEqual([[], {}]);
  const scan = await cli.account.newScan(target);
  expect(await cli.run(['stop-all', '--target', 'app.example'])).toMatchObject({
    stdout: expect.stringContaining(scan.id),
    stderr: 'Cancelled 1 scan.\n',
  });
});
