import { readFileSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, test } from '@jest/globals';
import { found, titlesOf, UNKNOWN_ID } from './support/factories.js';
import { usePlatform } from './support/platform.js';
import { useCli } from './support/sortie-command.js';

const platform = usePlatform();
const cli = useCli(platform);

let account, target;
beforeEach(async () => {
  ({ account } = cli);
  target = await account.newTarget({ domain: 'app.example' });
});

const csvOf = (...titles) =>
  ['Title,Severity,Url', ...titles.map((title) => `${title},High,https://app.example/`)].join('\n');

test('an import takes a file or standard input, and has the gate', async () => {
  writeFileSync(cli.path('results.csv'), csvOf('A', 'B'));
  expect(await cli.run(['import', cli.path('results.csv'), '--fail-on', 'high'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Read 2 results as csv: 2 new'),
  });

  const preview = await cli.run(['import', '-', '--new-only', '--sarif', cli.path('a.sarif')], {
    input: csvOf('A', 'C'),
  });
  expect(preview).toMatchObject({ code: 1, stderr: expect.stringContaining('Failed: 1 new') });
  expect(JSON.parse(readFileSync(cli.path('a.sarif'), 'utf8')).runs[0].results).toHaveLength(2);

  const args = ['import', '-', '--target', 'app.example', '--close-missing', '--branch', 'main'];
  expect(await cli.json(args, { input: csvOf('A') })).toMatchObject({
    scan: { context: { branch: 'main' } },
    summary: { new: 0, seenAgain: 1, closed: 1 },
  });
});

test('a missing, refused or empty file, or an unclear target, is misuse', async () => {
  const misuse = (text) => ({ code: 2, stdout: '', stderr: expect.stringMatching(text) });

  expect(await cli.run(['import', cli.path('none.csv')])).toEqual(misuse(/no such file/));
  expect(await cli.run(['import', '-'], { input: '{"runs": [' })).toEqual(misuse(/JSON/));
  expect(await cli.run(['import', '-', '--fail-on', 'high'])).toEqual(misuse(/empty/));
  await account.newTarget();
  expect(await cli.run(['import', '-'], { input: csvOf('A') })).toEqual(misuse(/--target/));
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
});
