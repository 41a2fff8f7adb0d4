import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, test } from '@jest/globals';
import { titlesOf } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';
import { sarif } from '@sortie/harness/scanner-files';
import { useCli } from '@sortie/harness/sortie-command';

const platform = usePlatform();
const cli = useCli(platform);

let account, target;
beforeEach(async () => {
  ({ account } = cli);
  target = await account.newTarget({ domain: 'app.example' });
});

const importing = (input, ...flags) => cli.run(['import', '-', ...flags], { input });
const ratedCsv = (severity) => `Title,Severity,Url\nA,${severity},https://app.example/`;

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
  // B is still open, and was not retested.
  expect(JSON.parse(readFileSync(cli.path('a.sarif'), 'utf8')).runs[0].results).toHaveLength(3);

  const args = ['import', '-', '--target', 'app.example', '--close-missing', '--branch', 'main'];
  expect(await cli.json(args, { input: csvOf('A') })).toMatchObject({
    scan: { context: { branch: 'main' } },
    summary: { new: 0, seenAgain: 1, closed: 1 },
  });
});

test('a repeated file fails the gate on a finding that a later file dismissed or closed', async () => {
  const critical = { properties: { 'security-severity': '9.8' } };
  const first = sarif([['a', critical]]);
  const gated = async (input) => (await importing(input, '--fail-on', 'high')).code;

  expect(await gated(first)).toBe(1);
  expect(await gated(sarif([['a', { ...critical, suppressions: [{ kind: 'inSource' }] }]]))).toBe(0);
  expect(await gated(first)).toBe(1);

  await importing(sarif([['b']]), '--close-missing');
  expect((await account.finding(target, 'a')).userStatus).toBe('fixed');
  expect(await gated(first)).toBe(1);
});

test('a missing, refused or empty file, or an unclear target, is misuse', async () => {
  const misuse = (text) => ({ code: 2, stdout: '', stderr: expect.stringMatching(text) });

  expect(await cli.run(['import', cli.path('none.csv')])).toEqual(misuse(/no such file/));
  expect(await cli.run(['import', '-'], { input: '{"runs": [' })).toEqual(misuse(/JSON/));
  expect(await cli.run(['import', '-', '--fail-on', 'high'])).toEqual(misuse(/empty/));
  expect(await cli.run(['import', '-', '--close-missing'])).toEqual(
    misuse(/^The file has no results.* without --close-missing\.$/m),
  );
  expect(await cli.run(['import', '-', '-t', 'new.example'], { input: csvOf('A') })).toEqual(
    misuse(/`sortie targets add new\.example`/),
  );
  await account.newTarget();
  expect(await cli.run(['import', '-'], { input: csvOf('A') })).toEqual(misuse(/--target/));
});

test('a SARIF whose run failed exits with 3 whatever it holds, and writes no SARIF', async () => {
  const failedRun = (results) => {
    const file = JSON.parse(sarif(results));
    file.runs[0].invocations = [{ executionSuccessful: false }];
    return JSON.stringify(file);
  };
  const flags = ['--fail-on', 'high', '--sarif', cli.path('out.sarif')];

  const empty = await importing(failedRun([]), ...flags);
  expect(empty).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/did not finish.*No SARIF was written/),
  });
  expect(empty.stdout + empty.stderr).not.toMatch(/No findings|Passed/);

  const partial = await importing(failedRun([['eval', { level: 'error' }]]), ...flags, '--json');
  expect([partial.code, existsSync(cli.path('out.sarif'))]).toEqual([3, false]);
  expect(JSON.parse(partial.stdout)).toMatchObject({ summary: { new: 1 }, gate: null });

  expect((await importing(failedRun([]))).code).toBe(3);
});

test('an unknown severity is misuse under a gate above info, and under no other', async () => {
  const input = ratedCsv('Spicy');
  expect((await importing(input, '--new-only')).code).toBe(1);

  const { code, stdout, stderr } = await importing(
    input,
    '--fail-on',
    'low',
    '--json',
    '--sarif',
    cli.path('out.sarif'),
  );
  expect([code, JSON.parse(stdout).gate, existsSync(cli.path('out.sarif'))]).toEqual([2, null, true]);
  expect(stderr).toContain('--fail-on low cannot judge results whose severity is missing or unknown');

  expect((await importing(input, '--fail-on', 'info')).code).toBe(1);
  expect((await importing(input)).code).toBe(0);
});

test('a file that was imported before closes nothing, until --force', async () => {
  await importing(csvOf('A', 'B'));
  await importing(csvOf('A'));

  expect(await importing(csvOf('A'), '--close-missing')).toMatchObject({
    stdout: expect.stringContaining('0 closed'),
    stderr: expect.stringContaining('Use --force to treat it as new.'),
  });
  expect((await importing(csvOf('A'), '--close-missing', '--force')).stderr).not.toContain('Warning');
  expect((await account.finding(target, 'B')).userStatus).toBe('fixed');
});

test('--close-missing lists what it closed, and not what was closed before', async () => {
  await importing(csvOf('A', 'B', 'C', 'D'));
  const closedIn = ({ stdout }) =>
    [...stdout.matchAll(/^high +(\w) +\/ +closed +[\da-f-]{36}$/gm)].map(([, title]) => title);

  expect(closedIn(await importing(csvOf('A', 'C', 'D'), '--close-missing'))).toEqual(['B']);
  const second = await importing(csvOf('A', 'C'), '--close-missing');
  expect(closedIn(second)).toEqual(['D']);
  expect(second.stdout).toContain('Changes: 2 still present, 1 closed, 1 not retested');
  expect(closedIn(await importing(csvOf('A', 'C'), '--close-missing', '--force'))).toEqual([]);

  const { closed } = await cli.json(['import', '-', '--close-missing'], { input: csvOf('A') });
  expect(titlesOf(closed)).toEqual(['C']);
});

test('findings in one file are shown with their lines', async () => {
  const input = sarif([3, 9].map((startLine) => ['eval', { startLine }]));
  for (const { stdout } of [await importing(input), await cli.run(['findings'])]) {
    expect(stdout.match(/src\/app\.js\S*/g).sort()).toEqual(['src/app.js:3', 'src/app.js:9']);
  }
});

test('a dismissed finding that has grown worse fails the gate, with a warning that lists it', async () => {
  await importing(ratedCsv('Low'));
  const { id } = await account.finding(target, 'A');
  await cli.json(['triage', id, '--status', 'accepted_risk']);
  expect((await importing(ratedCsv('Low'), '--fail-on', 'low')).stderr).not.toContain('worse');

  const warning = new RegExp(
    `^Warning: 1 finding is worse now.*\\n.*\\ncritical +A +/ +accepted_risk +${id}$`,
    'm',
  );
  for (const [flags, code] of [
    [['--new-only'], 0],
    [['--fail-on', 'high', '--json'], 1],
  ]) {
    expect(await importing(ratedCsv('Critical'), ...flags)).toMatchObject({
      code,
      stderr: expect.stringMatching(warning),
    });
  }
});
