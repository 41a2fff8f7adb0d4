import { existsSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from '@jest/globals';
import { LOGIN_LOST } from '@sortie/contracts';
import { freePort } from '@sortie/local-servers';
import { covered, found, titlesOf } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';
import { nextJob, useCli } from '@sortie/harness/sortie-command';

const platform = usePlatform();
const cli = useCli(platform);

let account, target, runner;
beforeEach(async () => {
  ({ account } = cli);
  target = await account.newTarget({ domain: 'app.example', rules: { previewHosts: ['pr-*.app.example'] } });
  runner = await account.newRunner({ concurrency: 1 });
});

const scanned = (events) => account.completedJob(events, { target, runner });
const lastScan = async () => (await account.api.scans.list()).scans[0];

/** Runs a command, while the runner answers each of its scans with one list of events. */
async function answering(args, eventsByScan, { outcome = 'completed', ...options } = {}) {
  const command = cli.start(args, options);
  for (const events of eventsByScan) {
    const job = await nextJob(runner);
    await job.send(events);
    await job.finish(outcome, outcome === 'failed' ? { error: 'The engine crashed.' } : {});
  }
  return command.ended;
}

test('a scan adds an unknown target, notes the commit, and shows its findings and warnings as text', async () => {
  const events = [
    found('Loud\u001b[2J\n::error::x ##[group]', { severity: 'critical' }),
    { type: 'warning', code: 'thin_coverage', message: 'Only one page.\n::add-mask::x' },
  ];
  const env = { GITHUB_HEAD_REF: 'fix', GITHUB_REF_NAME: '7/merge', GITHUB_SHA: 'abc' };
  const { code, stdout, stderr } = await answering(['scan', 'New.example', '--preset', 'low'], [events], {
    env,
  });

  const scan = await lastScan();
  const [{ id }] = await account.targetFindings(scan.targetId);
  expect(code).toBe(0);
  expect(scan).toMatchObject({
    scanUrl: 'https://new.example',
    config: { modelPreset: 'low' },
    context: { branch: 'fix', commit: 'abc' },
  });
  expect(stdout).toMatch(new RegExp(`^critical +Loud.* new +${id}$`, 'm'));
  expect(stderr).toContain('Warning: Only one page.');
  expect(stdout + stderr).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]/mu);
});

test('the gate fails at its severity and still writes SARIF, and passes once the finding is dismissed', async () => {
  const events = [found('Bad', { severity: 'high' }), found('Mild')];
  const args = ['scan', 'app.example', '--fail-on', 'high', '--sarif', cli.path('out.sarif'), '--json'];
  const results = () => JSON.parse(readFileSync(cli.path('out.sarif'), 'utf8')).runs[0].results;

  const failed = await answering(args, [events]);
  const { gate } = JSON.parse(failed.stdout);
  expect([failed.code, titlesOf(gate.findings), results().length]).toEqual([1, ['Bad'], 2]);

  await cli.json(['triage', gate.findings[0].id, '--status', 'accepted_risk', '--note', 'Known']);
  const passed = await answering(args, [events]);
  expect([passed.code, JSON.parse(passed.stdout).gate.passed]).toEqual([0, true]);
  expect(results()[0].suppressions).toMatchObject([{ justification: 'Known' }]);
});

test('--new-only fails on what the target lacks, again on a rerun, and not on what it has', async () => {
  await scanned([found('Old', { severity: 'critical' })]);
  const affectedUrl = 'https://pr-7.app.example/';
  const old = found('Old', { severity: 'critical', affectedUrl });
  const added = found('Added', { severity: 'info', affectedUrl });
  const args = ['scan', 'pr-7.app.example', '--target', 'app.example', '--new-only'];

  const codes = [];
  for (const events of [[old, added], [old, added], [old]])
    codes.push((await answering(args, [events])).code);
  expect(codes).toEqual([1, 1, 0]);
  expect(titlesOf(await account.targetFindings(target.id))).toEqual(['Old']);
});

test('a scan queues behind a busy runner and says why, and then rides out an outage', async () => {
  const busy = await account.runningJob({ runner });
  const command = cli.start(['scan', target.id, '--fail-on', 'info']);
  await command.untilSaid('Queued: Every suitable runner is busy\n');
  await busy.finish();
  const job = await nextJob(runner);

  await platform.stopService('gateway');
  await command.untilSaid('Could not reach');
  await platform.startService('gateway');
  await job.finish();

  expect(await command.ended).toMatchObject({ code: 0, stdout: 'No findings.\n' });
});

test('a failed scan exits with 3 whatever it found, and writes no SARIF', async () => {
  const args = ['scan', 'app.example', '--fail-on', 'low', '--sarif', cli.path('out.sarif'), '--json'];
  const { code, stdout, stderr } = await answering(args, [[found('Bad')]], { outcome: 'failed' });

  expect([code, existsSync(cli.path('out.sarif'))]).toEqual([3, false]);
  expect(JSON.parse(stdout)).toMatchObject({ scan: { status: 'failed' }, gate: null });
  expect(stderr).toContain('The scan did not complete. The engine crashed.');
});

test('a scan that lost its login exits with 3 under a gate or --sarif, and otherwise only warns', async () => {
  const events = [{ type: 'warning', code: LOGIN_LOST, message: 'The session ended.' }];
  const scanning = (...flags) => answering(['scan', 'app.example', ...flags], [events]);

  const gated = await scanning('--fail-on', 'high', '--json');
  expect([gated.code, JSON.parse(gated.stdout).gate]).toEqual([3, null]);
  expect(gated.stderr).toContain('The scan lost its login');

  const exported = await scanning('--sarif', cli.path('out.sarif'));
  expect([exported.code, exported.stdout, existsSync(cli.path('out.sarif'))]).toEqual([3, '', false]);

  expect(await scanning()).toMatchObject({ code: 0, stderr: expect.stringContaining('The session ended.') });
});

test('a signal cancels the scan', async () => {
  const command = cli.start(['scan', 'app.example']);
  await nextJob(runner);

  expect(await command.stop('SIGINT')).toMatchObject({ code: 3, stdout: '' });
  expect((await lastScan()).status).toBe('cancelled');
});

test('so does the timeout, while --no-wait leaves it be', async () => {
  const timedOut = await cli.run(['scan', 'app.example', '--timeout', '0.5s']);
  expect(timedOut).toMatchObject({ code: 3, stderr: expect.stringContaining('timed out') });
  expect((await lastScan()).status).toBe('cancelled');

  const { stdout } = await cli.run(['scan', 'app.example', '--no-wait']);
  expect(await lastScan()).toMatchObject({ id: stdout.trim(), status: 'pending_runner' });
});

test('a server that is away exits with 3', async () => {
  const env = { SVC_URL: `http://127.0.0.1:${await freePort()}` };
  expect(await cli.run(['scan', 'app.example', '--fail-on', 'low'], { env })).toMatchObject({ code: 3 });
});

test('misuse exits with 2, says what to do, and starts nothing', async () => {
  const { token } = await account.api.apiKeys.create({ name: 'CI', scopes: ['scan'] });
  const cases = [
    [['app.example', '--sarif', cli.path('missing/out.sarif')], token, 'Cannot write'],
    [['new.example'], token, 'sortie targets add new.example'],
    [['other.example', '--target', 'app.example', '--new-only'], token, '--preview-host'],
    [['app.example'], 'svck_wrong', 'refused the API key'],
  ];
  for (const [args, key, advice] of cases) {
    const result = await cli.run(['scan', ...args], { env: { SVC_API_KEY: key } });
    expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(advice) });
  }
  expect(await lastScan()).toBeUndefined();
});

test('a retest of a scan gives each verdict, and fails while one is still present', async () => {
  const { scanId } = await scanned([found('Gone'), found('Stays'), found('Unseen')]);
  const { code, stdout, stderr } = await answering(['retest', scanId], [[covered('Gone'), found('Stays')]]);

  expect(code).toBe(1);
  expect(stdout).toMatch(
    /Stays .* still present .*Gone .* fixed .*Unseen .* inconclusive .*\nInconclusive: \w/s,
  );
  expect(stderr).toContain('1 fixed, 1 still present, 1 inconclusive.');
});

test('a retest of findings from two scans passes only when both are proven fixed', async () => {
  await scanned([found('A')]);
  await scanned([found('B')]);
  const ids = [(await account.finding(target, 'A')).id, (await account.finding(target, 'B')).id];

  expect((await answering(['retest', ...ids], [[covered('A')], []])).code).toBe(3);
  const { code, stdout } = await answering(['retest', ...ids, '--json'], [[covered('A')], [covered('B')]]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout).findings).toMatchObject(ids.map((id) => ({ id, verdict: 'fixed' })));
});
