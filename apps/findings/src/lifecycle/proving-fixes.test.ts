import { describe, expect, test } from '@jest/globals';
import { expectRefusal } from '@sortie/harness/client';
import { covered, found, titlesByChange } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();
const own = useOneTarget(platform);

const changesOf = async (job) => titlesByChange(await own.account.changes(job));
const reasonOf = async (job) => (await own.account.changes(job)).notRetested[0].reason;

test('a finding closes when a scan covers it, and reopens as a regression', async () => {
  const first = await own.scan([found('Fixed'), found('Stays'), found('Skipped')]);
  const second = await own.scan([found('Stays'), found('Later'), covered('Fixed'), covered('Stays')]);

  expect(await own.states()).toEqual({
    Fixed: 'fixed/verified_fixed',
    Stays: 'open/present',
    Skipped: 'open/not_retested',
    Later: 'open/present',
  });
  expect((await own.finding('Fixed')).lifecycle).toMatchObject({
    verifiedAt: expect.any(String),
    doneAt: expect.any(String),
  });
  expect(await own.account.openFindingsCount(own.target.id)).toBe(3);

  const third = await own.scan([found('Fixed'), found('Skipped')]);
  expect(await own.finding('Fixed')).toMatchObject({
    userStatus: 'open',
    lifecycle: { presence: 'present', verifiedAt: null, doneAt: null, appearanceCount: 2 },
    history: [
      { from: 'open', to: 'fixed', actor: { type: 'scan', id: second.scanId } },
      { from: 'fixed', to: 'open', actor: { type: 'scan', id: third.scanId } },
    ],
  });

  // Each scan's changes stay as they were when it settled.
  expect(await changesOf(first)).toEqual({ new: ['Fixed', 'Stays', 'Skipped'] });
  expect(await changesOf(second)).toEqual({
    new: ['Later'],
    stillPresent: ['Stays'],
    verifiedFixed: ['Fixed'],
    notRetested: ['Skipped'],
  });
  expect(await changesOf(third)).toEqual({
    regressed: ['Fixed'],
    stillPresent: ['Skipped'],
    notRetested: ['Stays', 'Later'],
  });
});

test('a verified fix stays verified, and is no news to later scans', async () => {
  await own.scan([found('A')]);
  await own.scan([covered('A')]);
  const { lifecycle } = await own.finding('A');

  expect(await changesOf(await own.scan([]))).toEqual({});
  expect((await own.finding('A')).lifecycle).toEqual(lifecycle);

  const again = await own.scan([covered('A')]);
  const { startedAt: verifiedAt } = await own.account.scan(again.scanId);
  expect(await changesOf(again)).toEqual({});
  expect((await own.finding('A')).lifecycle).toEqual({ ...lifecycle, verifiedAt });
});

test('presence is apart from triage', async () => {
  const statuses = ['in_progress', 'fixed', 'accepted_risk', 'false_positive'];
  await own.scan(statuses.map((status) => found(status)));
  for (const userStatus of statuses) await own.update(userStatus, { userStatus });
  expect(Object.values(await own.states()).filter((state) => state.endsWith('/present'))).toHaveLength(4);

  await own.scan(statuses.map((status) => covered(status)));
  expect(await own.states()).toEqual({
    in_progress: 'fixed/verified_fixed',
    fixed: 'fixed/verified_fixed',
    accepted_risk: 'accepted_risk/verified_fixed',
    false_positive: 'false_positive/verified_fixed',
  });

  await own.scan(statuses.map((status) => found(status)));
  expect(await own.states()).toEqual({
    in_progress: 'open/present',
    fixed: 'open/present',
    accepted_risk: 'accepted_risk/present',
    false_positive: 'false_positive/present',
  });
});

describe('nothing closes', () => {
  const at = (path) => `https://app.example${path}`;

  test('until every URL where it was last seen is covered, and a sibling does not count', async () => {
    await own.scan(['/orders/1', '/orders/2'].map((path) => found('A', { affectedUrl: at(path) })));
    const partial = await own.scan([covered('A', { urls: [at('/orders/2'), at('/orders/3')] })]);

    expect(await own.states()).toEqual({ A: 'open/not_retested' });
    expect(await reasonOf(partial)).toEqual({
      code: 'not_covered',
      message: expect.stringContaining(at('/orders/1')),
    });

    await own.scan(['/orders/1', '/orders/2'].map((path) => covered('A', { urls: [at(path)] })));
    expect(await own.states()).toEqual({ A: 'fixed/verified_fixed' });
  });

  test('that a logged-in scan found, through an anonymous one', async () => {
    await own.scan([found('A'), covered('A', { login: 'admin' })]);
    expect(await reasonOf(await own.scan([covered('A')]))).toMatchObject({ code: 'other_login' });

    await own.scan([covered('A', { login: 'admin' })]);
    expect(await own.states()).toEqual({ A: 'fixed/verified_fixed' });
  });

  const onSite = (path, login) => ({
    ...found('A', { scope: 'site', affectedUrl: `https://app.example${path}` }),
    login,
  });
  const coveredAt = (paths, login) =>
    covered('A', { urls: paths.map((path) => `https://app.example${path}`), login });

  test.each([
    [
      'a later scan',
      [[[onSite('/', 'admin'), onSite('/members', 'admin')]], [[onSite('/'), coveredAt(['/'])]]],
    ],
    ['the same batch', [[[onSite('/', ''), onSite('/members', 'admin')]]]],
    ['an earlier batch', [[[onSite('/', '')], [onSite('/members', 'admin')]]]],
  ])(
    "on a members' page, through an anonymous scan, though %s saw it without a login elsewhere",
    async (_, scans) => {
      for (const batches of scans) {
        const job = await own.start();
        for (const batch of batches) await job.send(batch);
        await own.account.end(job, []);
      }
      expect(await reasonOf(await own.scan([coveredAt(['/', '/members'])]))).toMatchObject({
        code: 'other_login',
      });

      await own.scan([coveredAt(['/', '/members'], 'admin')]);
      expect(await own.states()).toEqual({ A: 'fixed/verified_fixed' });
    },
  );

  test('that was found with a login, though its scan never named one in its coverage', async () => {
    await own.scan([found('Before'), covered('Before', { login: 'admin' })]);
    await own.account.end(
      await own.start(),
      [found('Before'), { ...found('Own'), login: 'admin' }],
      'failed',
    );
    await own.scan([{ ...found('Public'), login: '' }, covered('Other', { login: 'admin' })]);
    await own.scan(['Before', 'Own', 'Public'].map((title) => covered(title)));

    expect(await own.states()).toEqual({
      Before: 'open/not_retested',
      Own: 'open/not_retested',
      Public: 'fixed/verified_fixed',
    });
  });

  test('that the scan reports with GET, where an earlier one named no method', async () => {
    await own.scan([found('A')]);
    const job = await own.scan([found('A', { method: 'GET' }), covered('A', { method: 'GET' })]);
    expect(await reasonOf(job)).toMatchObject({ code: 'found_as_another' });
  });

  const lostLogin = { type: 'warning', code: 'login_lost', message: 'Signed out.' };
  const manyWarnings = Array.from({ length: 100 }, (_, n) => ({
    type: 'warning',
    code: 'slow',
    message: String(n),
  }));
  test.each([
    ['fails', [], 'failed', 'scan_incomplete'],
    ['is cancelled', [], 'cancelled', 'scan_incomplete'],
    ['loses its login', [...manyWarnings, lostLogin], 'completed', 'login_lost'],
  ])('through a scan that %s, though what it finds is kept', async (_, events, outcome, code) => {
    await own.scan([found('A'), found('Back')]);
    await own.update('Back', { userStatus: 'fixed' });
    const job = await own.account.end(
      await own.start(),
      [covered('A'), found('B'), found('Back'), ...events],
      outcome,
    );

    expect(await reasonOf(job)).toMatchObject({ code });
    expect(await own.states()).toEqual({ A: 'open/present', B: 'open/present', Back: 'open/present' });
  });

  test('through a scan that began before the latest sighting', async () => {
    const earlier = await own.start();
    await own.scan([found('A')]);

    expect(await reasonOf(await own.account.end(earlier, [covered('A')]))).toMatchObject({
      code: 'seen_since',
    });
    expect(await own.states()).toEqual({ A: 'open/present' });
  });
});

test('a scan that began before a verified fix reopens nothing', async () => {
  await own.scan([found('A')]);
  const earlier = await own.start();
  await own.scan([covered('A')]);
  await own.account.end(earlier, [found('A')]);

  expect(await own.states()).toEqual({ A: 'fixed/verified_fixed' });
});

test('a code finding is covered by its file, whatever its line', async () => {
  await own.scan([found('A', { scope: 'code', affectedUrl: 'src/app.js', line: 7 })]);
  await own.scan([covered('A', { urls: ['src/app.js'] })]);

  expect(await own.states()).toEqual({ A: 'fixed/verified_fixed' });
});

test('a finding with no rule id is covered by the rule that its job is given', async () => {
  await own.scan([found('Weak  Thing', { ruleId: null, cweId: 79 })]);
  const job = await own.start();
  const [{ rule }] = (await job.protocol.listKnownFindings({ id: job.id })).findings;
  await own.account.end(job, [covered(rule)]);

  expect(await own.states()).toEqual({ 'Weak  Thing': 'fixed/verified_fixed' });
});

describe('a retest', () => {
  test('gives a verdict on each chosen finding, and leaves the others alone', async () => {
    const { scanId: parentScanId } = await own.scan(
      ['Fixed', 'Stays', 'Unsure', 'Other'].map((title) => found(title)),
    );
    const [fixed, stays, unsure] = await own.account.scanFindings(parentScanId);
    const findingIds = [fixed.id, stays.targetFindingId, unsure.id];
    const retest = await own.scan([covered('Fixed'), found('Stays'), covered('Other')], {
      isRetest: true,
      parentScanId,
      findingIds,
    });

    expect(await own.account.changes(retest)).toMatchObject({
      verifiedFixed: [{ id: fixed.targetFindingId, verdict: 'fixed', userStatus: 'fixed' }],
      stillPresent: [{ title: 'Stays', verdict: 'still_present' }],
      notRetested: [{ title: 'Unsure', verdict: 'inconclusive' }],
    });
    expect((await own.states()).Other).toBe('open/present');
  });

  test('is sent to where a finding was last seen, and says so when it is fixed already', async () => {
    const { scanId: parentScanId } = await own.scan([found('A', { affectedUrl: '/o/1' })]);
    await own.scan([found('A', { affectedUrl: '/o/2' })]);
    await own.scan([covered('A', { urls: ['/o/2'] })]);
    const retest = await own.start({ isRetest: true, parentScanId });

    expect((await retest.protocol.listKnownFindings({ id: retest.id })).findings).toMatchObject([
      { locations: ['/o/2'] },
    ]);
    await own.account.end(retest, [covered('A', { urls: ['/o/2'] })]);
    expect(await changesOf(retest)).toEqual({ verifiedFixed: ['A'] });
  });

  test('that never ran is inconclusive', async () => {
    const { scanId: parentScanId } = await own.scan([found('A')]);
    const { id } = await own.account.newScan(own.target, { isRetest: true, parentScanId });
    await own.account.api.scans.cancel({ id });

    expect((await own.account.changes({ scanId: id })).notRetested).toMatchObject([
      { verdict: 'inconclusive' },
    ]);
  });

  test('cannot have a preview or an import as its parent', async () => {
    const preview = await own.scan([found('A')], { preview: true });
    const { scan: imported } = await own.import('Title,Severity\nA,low');
    for (const parentScanId of [preview.scanId, imported.id]) {
      await expectRefusal(
        own.account.newScan(own.target, { isRetest: true, parentScanId }),
        422,
        'validation_failed',
        'parentScanId',
      );
    }
  });
});

test("a scan's changes wait for its end, and can be cut to the worst", async () => {
  const job = await own.start();
  await expectRefusal(own.account.changes(job), 409, 'scan_not_ended');
  await own.account.end(job, [found('Low', { severity: 'low' }), found('High', { severity: 'high' })]);

  expect(await own.account.api.findings.listChanges({ scanId: job.scanId, limit: 1 })).toMatchObject({
    counts: { new: 2 },
    new: [{ title: 'High', verdict: null, reason: null }],
  });
});

describe('the app that showed a finding', () => {
  const app = (name) => ({ type: 'app', profile: { name } });
  const warning = (code) => ({ type: 'warning', code, message: '/ answered with an empty 202.' });

  /** What the next job is told: each view's name, and the name of each finding's. */
  async function known() {
    const job = await own.start();
    const { apps, findings } = await job.protocol.listKnownFindings({ id: job.id });
    await own.account.end(job, [], 'failed');
    const nameOf = (id) => apps.find(({ scanId }) => scanId === id)?.profile.name;
    return {
      current: apps.filter(({ isCurrent }) => isCurrent).map(({ profile }) => profile.name),
      ...Object.fromEntries(findings.map(({ title, appScanId }) => [title, nameOf(appScanId)])),
    };
  }

  test('stays with it until a scan that recognises the app sees it again', async () => {
    await own.scan([app('first'), found('A'), found('B')]);
    await own.scan([app('second'), found('B')]);
    await own.scan([app('third'), found('B')]);
    await own.scan([app('stand-in'), warning('app_not_seen'), found('B'), found('C')]);
    await own.scan([app('branch'), found('B')], { preview: true });

    expect(await known()).toEqual({ current: ['third'], A: 'first', B: 'third', C: 'stand-in' });
    const stored = await platform.sql('findings', 'SELECT profile FROM app_profiles WHERE target_id = $1', [
      own.target.id,
    ]);
    expect(stored.map(({ profile }) => profile.name)).not.toContain('second');
  });

  test('a scan that did not see it says what it saw, and forgets no location', async () => {
    await own.scan([found('A'), found('B'), found('B', { affectedUrl: 'https://app.example/?page=2' })]);
    const blind = await own.scan([warning('app_not_seen'), found('B')]);

    expect(await own.states()).toEqual({ A: 'open/not_retested', B: 'open/present' });
    expect(await reasonOf(blind)).toEqual({
      code: 'app_not_seen',
      message: 'The scan did not see the app that showed it. / answered with an empty 202.',
    });
    expect((await own.finding('B')).locations).toHaveLength(2);
  });

  test('coverage counts for nothing where the engine could not be told of it', async () => {
    await own.scan([found('A')]);
    await own.scan([warning('known_findings_unavailable'), covered('A')]);
    expect(await own.states()).toEqual({ A: 'open/not_retested' });
  });

  test.each([
    [undefined, 'not_covered'],
    ['app_not_seen', 'app_not_seen'],
  ])("an engine's doubt with the code %s outweighs its coverage", async (code, expected) => {
    await own.scan([found('A'), found('B')]);
    const findingIds = [(await own.finding('A')).id];
    const doubt = { type: 'inconclusive', findingIds, code, reason: '/ answered with a 502.' };
    const job = await own.scan([covered('A'), covered('B'), doubt]);

    expect(await own.states()).toEqual({ A: 'open/not_retested', B: 'fixed/verified_fixed' });
    expect(await reasonOf(job)).toEqual({ code: expected, message: expect.stringContaining('with a 502.') });
  });
});
