import { expect, test } from '@jest/globals';
import { userStatus } from '@sortie/contracts';
import { FIVE_CATEGORIES, forOwnTarget, weakness } from '@sortie/harness/compliance';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { reportsOf } from '@sortie/harness/reports';
import { eventually } from '@sortie/testing';
import fc from 'fast-check';

const SERVICES = ['reporting', 'compliance'];
const platform = usePlatform({}, { also: SERVICES });
const own = useOneTarget(platform);
const reports = reportsOf(own);
const comply = forOwnTarget(own, 'compliance');

const CWES = [79, 79, 79, 89, 601, 614, 319, 99_999];
const URLS = CWES.map((_, at) => `https://app.example/n${at % 3}/p${'x'.repeat(at)}`);
const eventsOf = (looks) => [
  ...looks.flatMap((severity, at) =>
    severity ? weakness(`F${at}`, CWES[at], severity, { affectedUrl: URLS[at] }) : [],
  ),
  { ...FIVE_CATEGORIES, urls: URLS },
];

const ACTIONS = {
  triage: ({ findingIds, status, note }) =>
    own.account.api.findings.updateMany({ findingIds, userStatus: status, note }),
  note: ({ findingIds }) => own.account.api.findings.updateMany({ findingIds, note: 'A remark.' }),
  retestByHand: ({ findingIds: [id], flag }) =>
    own.account.api.findings.recordRetest({
      targetId: own.target.id,
      id,
      outcome: flag ? 'fixed' : 'still_present',
      note: 'Tried it.',
    }),
  async reorder() {
    const { scanId } = own.scans.at(-1);
    const last = (await own.account.scanFindings(scanId)).at(-1);
    await own.account.api.findings.reorder({ scanId, positions: [{ findingId: last.id, position: 0 }] });
  },
  scan: async ({ looks, flag }) =>
    own.scans.push(
      await own.scan(eventsOf(looks), flag && { isRetest: true, parentScanId: own.scans[0].scanId }),
    ),
  failedScan: async ({ looks }) => own.account.end(await own.start(), eventsOf(looks), 'failed'),
  import: ({ flag }) =>
    own.import(`title,severity,cwe,url\n${flag ? 'A' : 'B'},high,209,/n0\nC,low,,/n1`, {
      closeMissing: true,
    }),
  async editTarget() {
    for (const archived of [true, false])
      await own.account.api.targets.update({ id: own.target.id, archived });
  },
};

const step = fc.record({
  action: fc.constantFrom(...Object.keys(ACTIONS), 'triage', 'triage', 'triage', 'triage', 'reorder'),
  picks: fc.array(fc.nat(100), { minLength: 1, maxLength: 3 }),
  status: fc.constantFrom(...userStatus.options),
  note: fc.constantFrom('Why.', 'Because.', undefined),
  looks: fc.tuple(
    fc.constant('high'),
    ...CWES.slice(1).map(() => fc.constantFrom('critical', 'low', 'low', null)),
  ),
  flag: fc.boolean(),
});

/** All that the two services say of the target now, but for when they worked it out. */
async function everything() {
  const { computedAt, ...posture } = await comply.getPosture();
  const texts = {};
  for (const { id, nodeKey, findingsSummary } of await reports.list()) {
    const { report } = await own.account.api.reports.get({
      targetId: own.target.id,
      reportId: id,
      snapshots: 0,
    });
    texts[nodeKey] = [findingsSummary, report.updatedAt, report.markdownContent];
  }
  const { controls } = await comply.listControls({ frameworkId: 'owasp-top10' });
  return { posture, controls, texts, remediation: (await comply.getRemediation()).summary };
}

/** Both then read every finding, into copies and tallies that start empty. */
async function forgetFindings() {
  await platform.untilQuiet();
  await platform.sql('compliance', 'TRUNCATE finding_tallies');
  for (const service of SERVICES)
    await platform.sql(
      service,
      'TRUNCATE findings; UPDATE targets SET findings_version = 0, copied_version = 0',
    );
}

test('applying changes gives what reading everything would', async () => {
  own.scans = [await own.scan(eventsOf(CWES.map(() => 'medium')))];
  for (const steps of fc.sample(fc.array(step, { minLength: 2, maxLength: 4 }), { seed: 19, numRuns: 10 })) {
    for (const { action, picks, ...given } of steps) {
      const all = await own.account.targetFindings(own.target.id);
      const ids = all.toSorted((a, b) => a.title.localeCompare(b.title)).map(({ id }) => id);
      await ACTIONS[action]({
        ...given,
        findingIds: [...new Set(picks.map((pick) => ids[pick % ids.length]))],
      });
    }
    const fromChanges = await everything();
    await forgetFindings();
    expect({ steps, ...fromChanges }).toEqual({ steps, ...(await everything()) });
  }
}, 180_000);

test('a triage fetches only its own findings, and composes no text until one is read', async () => {
  await own.scan(eventsOf(['high', 'low']));
  await everything();
  await platform.untilQuiet();
  const { id } = await own.finding('F1');
  const copyOfOther = (service) => platform.sql(service, 'SELECT FROM findings WHERE id = $1', [id]);
  const storedTexts = () => platform.sql('reporting', 'SELECT id, digest FROM reports ORDER BY id');
  for (const service of SERVICES) await platform.sql(service, 'DELETE FROM findings WHERE id = $1', [id]);
  const before = await storedTexts();

  await own.update('F0', { userStatus: 'accepted_risk' });
  await platform.untilQuiet();
  expect(await Promise.all(SERVICES.map(copyOfOther))).toEqual([[], []]);
  expect(await storedTexts()).toEqual(before);
  expect((await comply.getPosture()).acceptedRisks.high).toBe(1);
  expect((await reports.get()).findingsSummary.high).toBe(0);
});

test('a report has the last triage while only the orchestrator is away', async () => {
  await own.scan(eventsOf(['high']));
  await own.update('F0', { userStatus: 'accepted_risk' });
  await platform.untilQuiet();
  await platform.stopService('scan-orchestrator');
  const report = await reports.get().finally(() => platform.startService('scan-orchestrator'));
  expect(report.findingsSummary.high).toBe(0);
});

test('a copy that was ahead of the findings, as after a partial restore, is read whole once they pass it', async () => {
  await own.scan(eventsOf(['high', 'low']));
  await platform.untilQuiet();
  const ofTarget = (change) => platform.sql('compliance', change, [own.target.id]);
  await ofTarget(`UPDATE findings SET user_status = 'accepted_risk' WHERE target_id = $1`);
  await ofTarget(
    'UPDATE targets SET findings_version = findings_version + 2, copied_version = copied_version + 2 WHERE id = $1',
  );

  await own.update('F0', { note: 'First.' });
  await eventually(async () =>
    expect(await ofTarget('SELECT FROM targets WHERE id = $1 AND copied_version = 0')).toHaveLength(1),
  );
  for (const note of ['Second.', 'Third.']) await own.update('F0', { note });
  expect((await comply.getPosture()).openFindings).toMatchObject({ high: 1, low: 1 });
  await platform.untilQuiet();
  platform.logs.lines = platform.logs.lines.filter(({ err }) => !err?.message.includes('one moment'));
});
