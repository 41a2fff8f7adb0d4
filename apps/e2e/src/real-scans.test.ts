import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { startDemoTarget, TLS_WEAKNESSES, WEAKNESSES } from '@sortie/demo-target';
import { freePort } from '@sortie/local-servers';
import { digestOfFile } from '@sortie/runner';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { expectRefusal } from './support/client.js';
import { usePlatform } from './support/platform.js';
import { useSortieCommand } from './support/sortie-command.js';

// The built `sortie runner`, the built-in engine and the demo, against the real platform.

const platform = usePlatform(async () => ({ SVC_SCAN_IMAGE_DIGEST: await digestOfFile(ENGINE_FILE) }));
const sortie = useSortieCommand();
const FAST = { maxRequestsPerSecond: 500 };
const SLOW = { maxRequestsPerSecond: 0.5 };

let account, demo, runner, runnerSettings;
beforeEach(async () => {
  account = await platform.newAccount();
  demo = await startDemoTarget({});

  const { token } = await account.api.runners.createEnrollmentToken();
  const settings = { SVC_URL: platform.origin, SVC_RUNNER_CONCURRENCY: '1' };
  const { stdout } = await sortie(['runner', 'enroll', token, '--json'], settings).ended;
  runnerSettings = { ...settings, SVC_RUNNER_TOKEN: JSON.parse(stdout).token };
  runner = sortie(['runner', 'start'], runnerSettings);
});
afterEach(() => demo.close());

async function scanUntil(status, target) {
  const { id } = await account.newScan(target, { queue: true });
  return account.untilStatus(id, status);
}

test('scanning the demo twice gives each planted weakness once, with two appearances', async () => {
  const target = await account.newTarget({ domain: demo.url, rules: FAST });
  const first = await scanUntil('completed', target);
  const afterFirst = await account.targetFindings(target.id);
  const second = await scanUntil('completed', target);
  const afterSecond = await account.targetFindings(target.id);

  const planted = WEAKNESSES.filter((weakness) => !TLS_WEAKNESSES.includes(weakness));
  expect(afterSecond.map(({ matchedOn }) => matchedOn.rule).sort()).toEqual(planted.sort());
  expect(afterSecond.map(({ id }) => id)).toEqual(afterFirst.map(({ id }) => id));
  for (const { lifecycle } of afterSecond) {
    expect(lifecycle).toMatchObject({
      appearanceCount: 2,
      appearances: [{ scanId: first.id }, { scanId: second.id }],
    });
  }

  expect(second).toMatchObject({ warnings: [], progress: 100, urlsTested: first.urlsTested });
  const text = expect.stringMatching(/\w/);
  for (const finding of await account.scanFindings(second.id)) {
    expect(finding).toMatchObject({
      evidence: text,
      remediation: text,
      cweId: text,
      cvssScore: expect.any(Number),
    });
    expect(finding.reproduction).toContainEqual(text);
  }
});

test('the demo with every weakness off gives nothing above info', async () => {
  for (const weakness of WEAKNESSES) demo.setWeakness(weakness, false);
  const scan = await scanUntil('completed', await account.newTarget({ domain: demo.url, rules: FAST }));

  expect(scan).toMatchObject({ findingsCount: { critical: 0, high: 0, medium: 0, low: 0 }, warnings: [] });
  expect(scan.urlsTested).toBeGreaterThan(10);
});

test('a target that is down, or does not fit its visibility, fails the preflight and says which', async () => {
  const down = await scanUntil(
    'preflight_failed',
    await account.newTarget({ domain: `127.0.0.1:${await freePort()}` }),
  );
  const misfit = await scanUntil(
    'preflight_failed',
    await account.newTarget({ domain: demo.url, visibility: 'public' }),
  );

  expect([down.error, misfit.error]).toEqual([
    expect.stringMatching(/unreachable/i),
    expect.stringMatching(/scope/i),
  ]);
});

test('cancelling stops the engine, so that the runner takes the next scan', async () => {
  const target = await account.newTarget({ domain: demo.url, rules: SLOW });
  const { id } = await scanUntil('running', target);
  await account.api.scans.cancel({ id });

  await account.api.targets.update({ id: target.id, rules: FAST });
  await scanUntil('completed', target);
  expect((await account.scan(id)).status).toBe('cancelled');
});

test("a killed runner's scan goes stale, and frees its slot", async () => {
  await account.setLicense({ concurrentJobLimit: 1 });
  const target = await account.newTarget({ domain: demo.url, rules: SLOW });
  const { id } = await scanUntil('running', target);
  await runner.stop('SIGKILL');
  await expectRefusal(account.newScan(target), 409, 'no_capacity');

  await platform.untilQuiet();
  platform.clock.advance(61);
  await account.untilStatus(id, 'stale');
  expect((await account.api.account.quota()).usage.concurrentJobs).toBe(0);

  await account.api.targets.update({ id: target.id, rules: FAST });
  sortie(['runner', 'start'], runnerSettings);
  await scanUntil('completed', target);
});
