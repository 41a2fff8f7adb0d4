import { expect, test } from '@jest/globals';
import { covered, found } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { reportsOf, sectionOf, writtenUp } from '@sortie/harness/reports';

// Histories in which a careless report would say more, or less, than is true.

const platform = usePlatform({}, { also: ['reporting'] });
const own = useOneTarget(platform);
const reports = reportsOf(own);

const section = async (title) => sectionOf(await reports.text(), title);
const failedScan = async (events) => own.account.end(await own.start(), events, 'failed');

/** The titles under each heading of "What changed". */
const changesIn = (text) =>
  Object.fromEntries(
    sectionOf(text, 'What changed')
      .split(/^### /m)
      .slice(1)
      .map((part) => [part.split('\n')[0], part.match(/(?<=\*\* \| (\d+\\\. )?)\w+(?= \|)/g)]),
  );

test('what a failed scan found is news in the next snapshot, and in no later one', async () => {
  await own.scan([found('Back')]);
  await own.scan([covered('Back')]);
  await failedScan([found('Back'), found('Fresh')]);

  await own.scan([found('Back')]);
  expect(changesIn(await reports.text())).toEqual({ New: ['Fresh'], 'Came back': ['Back'] });
  await own.scan([found('Back')]);
  expect(changesIn(await reports.text())).toEqual({ 'Not retested': ['Fresh'] });
});

test('a finding that two overlapping scans saw is new once', async () => {
  await own.scan([covered('A')]);
  const slow = await own.start();
  await slow.send([found('A')]);
  await own.account.untilStored(slow, 1);
  await own.scan([found('A')]);
  await own.account.end(slow, []);

  const { snapshots } = await reports.get();
  expect(snapshots.map(({ markdownContent }) => changesIn(markdownContent))).toEqual([
    {},
    { New: ['A'] },
    {},
  ]);
});

test('a scan that was cancelled in the queue changes nothing', async () => {
  await own.scan([found('A')]);
  const report = await reports.get();
  const { id } = await own.account.newScan(own.target);
  await own.account.api.scans.cancel({ id });
  await platform.untilQuiet();
  expect(await reports.get()).toEqual(report);
});

test('a retest keeps the order that was set, unless it is given one of its own', async () => {
  const moveLastToFront = async ({ scanId }) => {
    const { id: findingId } = (await own.account.scanFindings(scanId)).at(-1);
    await own.account.api.findings.reorder({ scanId, positions: [{ findingId, position: 0 }] });
  };
  const scan = await own.scan([found('A'), found('B'), found('C')]);
  await moveLastToFront(scan);
  const retest = await own.scan([found('A'), found('B')], { isRetest: true, parentScanId: scan.scanId });
  await moveLastToFront(retest);

  const { markdownContent, snapshots } = await reports.get();
  expect([markdownContent, ...snapshots.map((snapshot) => snapshot.markdownContent)].map(writtenUp)).toEqual([
    ['B', 'A', 'C'],
    ['C', 'A', 'B'],
    ['A', 'B', 'C'],
  ]);
  expect(markdownContent).toContain('The latest scan was a retest');
});

test('a dismissed finding that gets worse is shown, until somebody has reviewed it', async () => {
  const both = (severity) => ['Risk', 'Noise'].map((title) => found(title, { severity }));
  await own.scan(both('low'));
  await own.update('Risk', { userStatus: 'accepted_risk' });
  await own.update('Noise', { userStatus: 'false_positive' });
  await own.scan(both('critical'));
  await own.update('Risk', { note: 'A note is no review' });

  expect(await section('Executive summary')).toContain(
    '2 dismissed findings have since been found to be more severe',
  );
  expect(await section('Accepted risks')).toMatch(
    /Accepted as low.*To be reviewed.*Noise.*A false positive, at low/s,
  );

  const { token } = await own.account.api.apiKeys.create({ name: 'Reviewer' });
  const findingIds = [(await own.finding('Risk')).id];
  await platform.client({ apiKey: token }).findings.updateMany({ findingIds, userStatus: 'accepted_risk' });
  expect(await section('Executive summary')).toMatch(
    /1 dismissed finding has.*1 critical or high finding has been accepted/s,
  );
  expect(await section('Accepted risks')).toContain('Accepted with the key “Reviewer”');
});

test('an accepted risk that a scan no longer finds is a verified fix', async () => {
  await own.scan([found('A', { severity: 'critical' })]);
  await own.update('A', { userStatus: 'accepted_risk' });
  await own.scan([covered('A')]);

  expect(await section('Verified fixes')).toContain('| A |');
  expect(await section('Accepted risks')).toContain('No risk has been accepted');
});

const sarifOf = (results, executionSuccessful = true) =>
  JSON.stringify({
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Linter' } }, invocations: [{ executionSuccessful }], results }],
  });

test('an import of a scan that crashed is no all-clear', async () => {
  await own.import(sarifOf([], false));
  expect(await section('Executive summary')).toMatch(/proves nothing.*did not finish/s);
  expect(await section('Scope and method')).toContain('**Warning:**');
});

test('a finding is shown at its own URL, or its file and line', async () => {
  const physicalLocation = { artifactLocation: { uri: 'src/db.py' }, region: { startLine: 32 } };
  await own.import(
    sarifOf([{ ruleId: 'sql', level: 'error', message: { text: 'SQL' }, locations: [{ physicalLocation }] }]),
  );
  await own.scan([found('CORS', { scope: 'site', affectedUrl: 'https://app.example/api/me' })]);

  for (const title of ['Executive summary', 'Open findings'])
    expect(await section(title)).toMatch(/`src\/db\.py:32`.*`https:\/\/app\.example\/api\/me`/s);
});
