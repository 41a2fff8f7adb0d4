import { existsSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from '@jest/globals';
import { APP_NOT_SEEN } from '@sortie/contracts';
import { covered, found, titlesOf } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';
import { nextJob, useCli } from '@sortie/harness/sortie-command';

// When the gate has no verdict. `real-gate.slow.test.ts` has the built-in engine behind it.

const platform = usePlatform();
const cli = useCli(platform);

const CRITICAL = found('Bad', { severity: 'critical' });
const TESTED = covered('something else');
const warning = (code, message) => ({ type: 'warning', code, message });
const NOT_SEEN = warning(APP_NOT_SEEN, 'It got a page titled "Back soon".\n::error::x');
const SIGNED_IN = { type: 'status', status: 'running', login: 'customer' };

let account, target, runner;
beforeEach(async () => {
  ({ account } = cli);
  target = await account.newTarget({ domain: 'app.example', rules: { previewHosts: ['pr-*.app.example'] } });
  runner = await account.newRunner();
});

const scanned = (events) => account.completedJob(events, { target, runner });
const sarifFlags = () => ['--sarif', cli.path('out.sarif')];

async function scanning(events, ...args) {
  const command = cli.start(['scan', '--target', 'app.example', ...args]);
  const job = await nextJob(runner);
  await job.send(events);
  await job.finish();
  return { ...(await command.ended), scanId: job.scanId };
}

test('an open finding at the gate that was not retested gives 3, its reason and the ways out', async () => {
  await scanned([CRITICAL, found('Mild')]);
  const { id } = await account.finding(target, 'Bad');
  const { code, stdout, stderr } = await scanning([TESTED], '--fail-on', 'high', ...sarifFlags());

  expect(code).toBe(3);
  expect(stdout + stderr).not.toMatch(/Passed|No findings|Mild/);
  expect(stderr).toMatch(
    new RegExp(`did not finish this test on https://app.example/.*\\ncritical +Bad .*${id}`, 's'),
  );
  expect(stderr).toContain('could not retest 1 open finding at or above high');
  expect(stderr).toContain(`sortie retest ${id} --manual fixed`);
  expect(JSON.parse(readFileSync(cli.path('out.sarif'), 'utf8')).runs[0].results).toHaveLength(2);

  await cli.json(['retest', id, '--manual', 'fixed', '--note', 'The page is gone.']);
  expect((await scanning([TESTED], '--fail-on', 'high')).code).toBe(0);
});

test('it takes the place of 1, and --json names the findings', async () => {
  await scanned([CRITICAL]);
  const { code, stdout, stderr } = await scanning(
    [found('New', { severity: 'high' })],
    '--fail-on',
    'high',
    '--json',
  );
  const { gate, undecided } = JSON.parse(stdout);

  expect([code, gate, titlesOf(undecided.unretested)]).toEqual([3, null, ['Bad']]);
  expect(stderr).toContain('Failed: 1 finding at or above high.');
});

test("what is dismissed, or is only a file's, does not stop the gate, and nothing known stops --new-only", async () => {
  await scanned([CRITICAL]);
  expect((await scanning([TESTED], '--new-only')).code).toBe(0);

  await account.update(target, 'Bad', { userStatus: 'accepted_risk' });
  await account.import(target, 'Title,Severity,Tool,Url\nFiled,critical,default,https://app.example/');
  expect((await scanning([TESTED], '--fail-on', 'high')).code).toBe(0);
});

test('an app that was not seen gives 3 with nothing open, under any gate or --sarif, and otherwise a warning', async () => {
  const gated = await scanning([NOT_SEEN, TESTED], '--fail-on', 'critical');
  expect(gated).toMatchObject({ code: 3, stdout: '' });
  expect(gated.stderr).toMatch(/did not see the app.*It got a page titled "Back soon"/s);
  expect(gated.stderr).toContain(`sortie confirm-app ${gated.scanId}`);
  expect(gated.stderr).not.toMatch(/^::|Tested/m);

  // It would close the alerts that only the branch has.
  const preview = await scanning([NOT_SEEN], '--new-only', ...sarifFlags());
  expect([preview.code, existsSync(cli.path('out.sarif'))]).toEqual([3, false]);
  expect((await scanning([NOT_SEEN], ...sarifFlags())).code).toBe(3);
  expect(await scanning([NOT_SEEN])).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringContaining('Back soon'),
  });
});

test.each(['thin_coverage', 'time_limit_reached'])(
  'a scan that tested nothing, and warns %s, gives 3',
  async (code) => {
    expect(await scanning([warning(code, 'Nothing was reached.')], '--new-only')).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('The scan tested no URL'),
    });
  },
);

test('a small app passes, and a scan that was cut short or gave no coverage says how far its pass goes', async () => {
  const cases = [
    [[TESTED, warning('thin_coverage', 'One page.')], /^Passed: /m],
    [
      [TESTED, warning('time_limit_reached', 'Out of time.')],
      /cut short by its time limit.*Passed, as far as the scan got/s,
    ],
    [[], /did not say what it tested.*Passed, on the engine's word alone/s],
  ];
  for (const [events, text] of cases)
    expect(await scanning(events, '--fail-on', 'info')).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(text),
    });
});

test('a login that has gone gives 3 with nothing open, also on a rerun, until somebody confirms it', async () => {
  await scanned([SIGNED_IN, TESTED]);
  expect((await scanning([TESTED], '--new-only')).code).toBe(3);
  // A preview on another host never had one.
  expect((await scanning([TESTED], 'pr-7.app.example', '--new-only')).code).toBe(0);

  await scanning([TESTED], '--fail-on', 'high');
  const { code, stderr, scanId } = await scanning([TESTED], '--fail-on', 'high');
  expect(code).toBe(3);
  expect(stderr).toMatch(
    new RegExp(`signed in as "customer".*SVC_RUNNER_AUTH_FILE.*confirm-app ${scanId}`, 's'),
  );

  await cli.json(['confirm-app', scanId]);
  expect((await scanning([TESTED], '--fail-on', 'high')).code).toBe(0);
});

test('a scan that waits for another of its origin says so', async () => {
  const first = await account.runningJob({ target, runner });
  await cli.start(['scan', 'app.example']).untilSaid(`Waiting its turn behind scan ${first.scanId}`);
});

test("a file's own word gets no critical past the gate", async () => {
  const { token } = await account.api.apiKeys.create({ name: 'CI', scopes: ['scan'] });
  const importing = (status, flags, env) =>
    cli.run(['import', '-', ...flags], { input: `Title,Severity,Status\nA,critical,${status}`, env });
  const expectFailure = async (...args) =>
    expect(await importing(...args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('was not applied'),
    });

  for (const status of ['accepted_risk', 'fixed']) await expectFailure(status, ['--new-only']);
  for (const status of ['accepted_risk', 'fixed'])
    await expectFailure(status, ['--fail-on', 'high'], { SVC_API_KEY: token });
});
