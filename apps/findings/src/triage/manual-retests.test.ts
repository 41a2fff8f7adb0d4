import { beforeEach, expect, test } from '@jest/globals';
import { readStream } from '@sortie/testing';
import { expectRefusal } from '@sortie/harness/client';
import { covered, found } from '@sortie/harness/factories';
import { useNotifications } from '@sortie/harness/notifications';
import { useOneTarget } from '@sortie/harness/one-target';
import { reportsOf, sectionOf } from '@sortie/harness/reports';

const { platform, add, untilSent } = useNotifications(undefined, ['reporting']);
const own = useOneTarget(platform);
const reports = reportsOf(own);
const NOTE = 'Tried it by hand.';

async function clientWith(name, scope) {
  const { token } = await own.account.api.apiKeys.create({ name, scopes: [scope] });
  return platform.client({ apiKey: token });
}

const fixesInReport = async () => sectionOf(await reports.text(), 'Verified fixes');

let dana;
beforeEach(async () => {
  dana = await clientWith('Dana', 'triage');
  await own.scan([found('A')]);
});

async function retest(outcome, { api = dana, ...fields } = {}) {
  const { id } = await own.finding('A');
  const input = { targetId: own.target.id, id, outcome, note: NOTE, ...fields };
  return (await api.findings.recordRetest(input)).finding;
}

test("closes a finding as a person's word, in its history, its event and the audit log", async () => {
  const finding = await retest('fixed');

  const manualRetest = { by: 'Dana', at: finding.lifecycle.doneAt, note: NOTE };
  const shown = { userStatus: 'fixed', lifecycle: { manualRetest, presence: 'present', verifiedAt: null } };
  expect(finding).toMatchObject(shown);
  expect(finding.history).toMatchObject([
    { from: 'open', to: 'fixed', retest: 'fixed', note: NOTE, actor: { type: 'api_key', name: 'Dana' } },
  ]);
  expect((await dana.findings.list()).findings).toMatchObject([shown]);

  await platform.untilQuiet();
  expect(await own.account.openFindingsCount(own.target.id)).toBe(0);
  const { event } = (await readStream(platform.servers.natsUrl, 'SORTIE_EVENTS')).findLast(({ subject }) =>
    subject.endsWith('status_changed'),
  );
  expect(event.data).toMatchObject({ findingId: finding.id, to: 'fixed' });
  expect(event.data.manualRetest).toEqual({ by: 'Dana', at: manualRetest.at });
  expect((await own.account.api.account.auditLog()).entries[0]).toMatchObject({
    action: 'findings.recordRetest',
    actor: { name: 'Dana' },
    input: { id: finding.id, outcome: 'fixed', note: NOTE },
  });
});

test('needs the triage scope and a note', async () => {
  await expectRefusal(retest('fixed', { api: await clientWith('CI', 'scan') }), 403, 'missing_scope');
  await expectRefusal(retest('fixed', { note: undefined }), 422, 'validation_failed', 'note');
  await expectRefusal(retest('fixed', { note: '  ' }), 422, 'validation_failed', 'note');
  expect(await own.states()).toEqual({ A: 'open/present' });
});

test('backs a fix that was marked before, outlasts a note, and ends with the status', async () => {
  const retestAfter = async (triage) => (await own.update('A', triage)).lifecycle.manualRetest;
  expect(await retestAfter({ userStatus: 'fixed' })).toBeNull();
  await retest('fixed');
  expect(await retestAfter({ note: 'Shipped.' })).toMatchObject({ note: NOTE });

  await own.update('A', { userStatus: 'open' });
  expect(await retestAfter({ userStatus: 'fixed' })).toBeNull();
});

test('gives way to a later scan that finds it', async () => {
  await retest('fixed');
  await own.scan([found('A')]);
  expect(await own.finding('A')).toMatchObject({ userStatus: 'open', lifecycle: { manualRetest: null } });
});

test.each([
  ['fixed', 'open'],
  ['in_progress', 'in_progress'],
  ['accepted_risk', 'accepted_risk'],
])('that finds it still present leaves a finding that was %s as %s', async (from, to) => {
  await own.update('A', { userStatus: from });
  const finding = await retest('still_present');

  expect(finding).toMatchObject({ userStatus: to, lifecycle: { manualRetest: null } });
  expect(finding.history.at(-1)).toMatchObject({ from, to, retest: 'still_present', note: NOTE });
});

test("that finds it still present overturns a scan's proof, until a later scan gives another", async () => {
  await own.scan([covered('A')]);
  expect(await own.states()).toEqual({ A: 'fixed/verified_fixed' });

  await retest('still_present');
  await own.update('A', { userStatus: 'fixed' });
  expect(await own.states()).toEqual({ A: 'fixed/present' });
  expect(await fixesInReport()).toContain('No fix has been verified yet.');

  await own.scan([covered('A')]);
  expect(await own.states()).toEqual({ A: 'fixed/verified_fixed' });
  expect(await fixesInReport()).toContain('A scan tested each of these again');
});

test('that finds it still present is not undone by a scan that began before', async () => {
  const earlier = await own.start();
  await retest('still_present');
  await own.account.end(earlier, [covered('A')]);
  expect(await own.states()).toEqual({ A: 'open/present' });
});

test("is set apart in the report from a scan's proof and from a mere mark", async () => {
  await own.update('A', { userStatus: 'fixed' });
  expect(await fixesInReport()).toContain('Marked as fixed, but not verified');
  await retest('fixed');

  const fixes = await fixesInReport();
  expect(fixes).toMatch(
    /No fix has been verified yet[^]*### Retested by a person[^]*Tried it by hand.*Retested by Dana on/,
  );
  expect(fixes).not.toContain('Marked as fixed');
  expect(sectionOf(await reports.text(), 'Executive summary')).toContain(
    '1 finding was retested by a person',
  );
});

test("is told to the finding's ticket as a person's", async () => {
  const jira = await add.tracker(own.account);
  await jira.send([await own.finding('A')]);
  await untilSent(own.account);
  await own.update('A', { userStatus: 'fixed' });
  await retest('fixed');
  await untilSent(own.account);

  expect(jira.issues[0].comments).toEqual([
    expect.stringMatching(/^Retested by Dana and found fixed \(not verified by a scan\)[^]*Tried it by hand/),
  ]);
});
