import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { DEMO_LIBRARY_FEED, startDemoTarget, TLS_WEAKNESSES, WEAKNESSES } from '@sortie/demo-target';
import { freePort } from '@sortie/local-servers';
import { digestOfFile } from '@sortie/runner';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { expectRefusal } from '@sortie/harness/client';
import { usePlatform } from '@sortie/harness/platform';
import { useSortieCommand } from '@sortie/harness/sortie-command';

// The built `sortie runner`, the built-in engine and the demo, against the real platform.

const platform = usePlatform(async () => ({ SVC_SCAN_IMAGE_DIGEST: await digestOfFile(ENGINE_FILE) }));
const sortie = useSortieCommand();
const FAST = { maxRequestsPerSecond: 500 };
const SLOW = { maxRequestsPerSecond: 0.5 };
/** The runners of these tests have none, which keeps them quick. */
const ONLY_NO_BROWSER = [{ code: 'no_browser' }];

let account, demo, runner, runnerSettings;
beforeEach(async () => {
  account = await platform.newAccount();
  demo = await startDemoTarget({});
  await platform.admin.loadFeed({ name: 'retirejs', file: JSON.stringify(DEMO_LIBRARY_FEED) });

  const { token } = await account.api.runners.createEnrollmentToken();
  const settings = { SVC_URL: platform.origin, SVC_RUNNER_CONCURRENCY: '1' };
  const { stdout } = await sortie(['runner', 'enroll', token, '--json'], settings).ended;
  runnerSettings = { ...settings, SVC_RUNNER_TOKEN: JSON.parse(stdout).token };
  runner = sortie(['runner', 'start'], runnerSettings);
});
afterEach(() => demo.close());

async function scanUntil(status, target, fields) {
  const { id } = await account.newScan(target, { queue: true, ...fields });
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

  expect(second).toMatchObject({ warnings: ONLY_NO_BROWSER, progress: 100 });
  expect(second.urlsTested).toBeGreaterThanOrEqual(first.urlsTested);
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

test('a retest proves a fix, and the next scan finds its regression', async () => {
  const target = await account.newTarget({ domain: demo.url, rules: FAST });
  const { id: parentScanId } = await scanUntil('completed', target);
  const known = await account.targetFindings(target.id);
  const [fixed, unfixed] = ['unescaped-reflection', 'missing-nosniff'].map((rule) =>
    known.find(({ matchedOn }) => matchedOn.rule === rule),
  );
  const stateOf = async ({ title }) => (await account.states(target))[title];
  async function retest(status) {
    const { id } = await scanUntil(status, target, {
      isRetest: true,
      parentScanId,
      findingIds: [fixed.id, unfixed.id],
    });
    const { scanId, counts, ...lists } = await account.changes({ scanId: id });
    return Object.fromEntries(
      Object.values(lists)
        .flat()
        .map((finding) => [finding.id, finding.verdict]),
    );
  }

  demo.setWeakness('unescaped-reflection', false);
  demo.setBroken(new URL(fixed.affectedEndpoint).pathname);
  expect(await retest('completed')).toEqual({ [fixed.id]: 'inconclusive', [unfixed.id]: 'still_present' });
  expect(await stateOf(fixed)).toBe('open/not_retested');

  demo.setBroken(undefined);
  expect(await retest('completed')).toEqual({ [fixed.id]: 'fixed', [unfixed.id]: 'still_present' });
  expect(await stateOf(fixed)).toBe('fixed/verified_fixed');

  demo.setWeakness('unescaped-reflection', true);
  const next = await scanUntil('completed', target);
  expect(await account.changes({ scanId: next.id })).toMatchObject({
    counts: { new: 0, stillPresent: known.length - 1, verifiedFixed: 0, notRetested: 0 },
    regressed: [{ id: fixed.id, userStatus: 'open' }],
  });

  await demo.close();
  expect(await retest('preflight_failed')).toEqual({
    [fixed.id]: 'inconclusive',
    [unfixed.id]: 'inconclusive',
  });
  expect(await account.openFindingsCount(target.id)).toBe(known.length);
});

test('a full scan verifies every fix: first in a preview of a fixed copy, and then on the target', async () => {
  const target = await account.newTarget({
    domain: demo.url,
    rules: { ...FAST, previewHosts: ['127.0.0.1'] },
  });
  await scanUntil('completed', target);
  const total = await account.openFindingsCount(target.id);
  const countsOf = async (fields) =>
    (await account.changes({ scanId: (await scanUntil('completed', target, fields)).id })).counts;
  const allFixed = { new: 0, regressed: 0, stillPresent: 0, verifiedFixed: total, notRetested: 0 };

  const copy = await startDemoTarget({ off: WEAKNESSES });
  expect(await countsOf({ preview: true, url: copy.url }).finally(copy.close)).toEqual(allFixed);
  expect(await account.openFindingsCount(target.id)).toBe(total);

  for (const weakness of WEAKNESSES) demo.setWeakness(weakness, false);
  expect(await countsOf()).toEqual(allFixed);
  expect(await account.openFindingsCount(target.id)).toBe(0);
});

test("a library that the server's feed lists is a package finding, and a retest proves its upgrade", async () => {
  await demo.close();
  demo = await startDemoTarget({ areas: ['reading'], off: WEAKNESSES });
  const target = await account.newTarget({ domain: `${demo.url}/reading/`, rules: FAST });
  const { id: parentScanId } = await scanUntil('completed', target);
  const library = (await account.targetFindings(target.id)).find(({ component }) => component);
  expect(library).toMatchObject({
    severity: 'high',
    vulnerabilityIds: ['CVE-2099-1001'],
    component: { name: 'fernleaf-widgets', version: '1.2.0', fixedVersion: '1.4.2', ecosystem: 'npm' },
  });

  demo.setWeakness('vulnerable-library', false);
  await scanUntil('completed', target, { isRetest: true, parentScanId, findingIds: [library.id] });
  expect((await account.states(target))[library.title]).toBe('fixed/verified_fixed');
});

test('the demo with every weakness off gives nothing above info', async () => {
  for (const weakness of WEAKNESSES) demo.setWeakness(weakness, false);
  const scan = await scanUntil('completed', await account.newTarget({ domain: demo.url, rules: FAST }));

  expect(scan).toMatchObject({
    findingsCount: { critical: 0, high: 0, medium: 0, low: 0 },
    warnings: ONLY_NO_BROWSER,
  });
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
