import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from '@jest/globals';
import { found, titlesOf, UNKNOWN_ID } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';
import { useCli } from '@sortie/harness/sortie-command';

const platform = usePlatform();
const cli = useCli(platform);

let account, target;
beforeEach(async () => {
  ({ account } = cli);
  target = await account.newTarget({ domain: 'app.example' });
});

test('findings lists every page, filters, and outlives a closed pipe', async () => {
  const mild = Array.from({ length: 120 }, (_, n) => found(`Mild ${n}`, { severity: 'low' }));
  const { scanId } = await account.completedJob([...mild, found('Bad', { severity: 'high' })], { target });
  const { id } = await account.finding(target, 'Bad');

  expect((await cli.json(['findings'])).findings).toHaveLength(121);
  const filtered = await cli.json(['findings', '--target', 'app.example', '--severity', 'critical,High']);
  expect(titlesOf(filtered.findings)).toEqual(['Bad']);
  const { stdout } = await cli.run(['findings', '--scan', scanId, '--limit', '1']);
  expect(stdout).toMatch(new RegExp(`^high +Bad +/ +open +${id}\n\n1 finding`, 'm'));
  expect(await cli.run(['findings'], { closesOutput: true })).toMatchObject({ code: 0, stderr: '' });
});

test('triage changes all or none, and shows in the history, also of an archived finding', async () => {
  await account.completedJob([found('A', { evidence: 'one\n  ::warning::two\u001b[0m' })], { target });
  const { id } = await account.finding(target, 'A');

  expect((await cli.run(['triage', id, UNKNOWN_ID, '--status', 'fixed'])).code).toBe(2);
  const flags = ['--status', 'accepted-risk', '--until', '2099-01-31', '--note', 'Old shop', '--archive'];
  expect(await cli.json(['triage', id, ...flags])).toEqual({ updated: 1 });

  const { stdout } = await cli.run(['findings', 'show', id]);
  expect(stdout).toMatch(/^Status +accepted_risk, archived$/m);
  expect(stdout).toContain('Evidence\n  one\n    : :warning::two\uFFFD[0m\n');
  expect(stdout).toMatch(/open → accepted_risk until 2099-01-31, by .*: Old shop$/m);
});

test("an export goes to standard output, or to a file in its extension's format", async () => {
  const { scanId } = await account.completedJob([found('A'), found('B', { severity: 'low' })], { target });

  expect(titlesOf((await cli.json(['export', '--severity', 'low'])).findings)).toEqual(['B']);
  const { stdout } = await cli.run(['export', '--target', target.id, '--format', 'csv']);
  expect(stdout).toMatch(/^\uFEFF"Id","Title".*\r\n.*"A".*\r\n.*"B".*\r\n$/);
  await cli.json(['export', '--scan', scanId, '--output', cli.path('out.sarif')]);
  expect(JSON.parse(readFileSync(cli.path('out.sarif'), 'utf8')).version).toBe('2.1.0');
  await cli.json(['export', '--output', cli.path('out.txt'), '--format', 'csv']);
  expect(readFileSync(cli.path('out.txt'), 'utf8')).toMatch(/^\uFEFF"Id"/);
  expect(await cli.json(['export', '--output', cli.path('out')])).toMatchObject({ format: 'json' });
});

test('findings says where a CVE is, shows its package, and groups the open ones by package', async () => {
  const inAlpha = (ruleId, fixedVersion) =>
    found(ruleId, {
      ...{ tool: 'checker', scope: 'code', affectedUrl: 'yarn.lock' },
      component: { name: 'alpha', version: '1.0.0', fixedVersion, ecosystem: 'npm' },
    });
  const events = [
    inAlpha('CVE-2030-1111', '1.0.1'),
    inAlpha('CVE-2030-2222', '1.2.0'),
    inAlpha('CVE-2030-3333'),
  ];
  await account.completedJob([...events, inAlpha('CVE-2030-4444', '1.3.0'), found('Page')], { target });
  await account.update(target, 'CVE-2030-4444', { userStatus: 'false_positive' });
  await account.newTarget({ domain: 'other.example' });
  const { id } = await account.finding(target, 'CVE-2030-1111');
  const printed = async (...args) => (await cli.run(['findings', ...args])).stdout;

  expect(
    await printed('--vulnerability-id', 'cve-2030-1111', '--tool', 'checker', '--component', 'alpha'),
  ).toMatch(
    new RegExp(
      `^medium +CVE-2030-1111 +yarn.lock +1.0.0 → 1.0.1 +app.example +open +${id}\n\n1 finding`,
      'm',
    ),
  );
  expect(await printed('show', id)).toMatch(
    /Package +alpha 1.0.0 \(npm\)\nFixed in +1.0.1\nVulnerability +CVE-2030-1111/,
  );
  expect(await printed('--by-package')).toMatch(/^alpha +npm +1.0.0 +3 medium +1 +1.2.0 +2 +1$/m);
  expect(await cli.run(['findings', '--component', ''])).toMatchObject({ code: 2, stdout: '' });
});
