import { expect, test } from '@jest/globals';
import { DAY } from '@sortie/service-kit';
import { eventually, purgeStream, readStream } from '@sortie/testing';
import { expectRefusal } from '@sortie/harness/client';
import { covered, found, UNKNOWN_ID, UUID_V7 } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { reportsOf, sectionOf, writtenUp } from '@sortie/harness/reports';

const platform = usePlatform({}, { also: ['reporting'] });
const own = useOneTarget(platform);
const reports = reportsOf(own);

const NONE = { critical: 0, high: 0, medium: 0, low: 0, info: 0 };

async function readyEvents() {
  await platform.untilQuiet();
  return (await readStream(platform.servers.natsUrl, 'SORTIE_EVENTS'))
    .filter(({ event }) => event.type === 'report.ready' && event.accountid === own.account.id)
    .map(({ event }) => event.data);
}

test('a completed scan gives a report with one snapshot, which is announced', async () => {
  expect(await reports.list()).toEqual([]);
  const { scanId } = await own.scan([
    found('Injection', {
      severity: 'critical',
      cweId: 'CWE-89',
      cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
      description: 'The query is built from text.',
      evidence: 'syntax error near 1',
      reproduction: ['Send a quote', 'Read the error'],
      remediation: 'Bind the parameter.',
    }),
  ]);

  const [summary] = await reports.list();
  const findingsSummary = { ...NONE, critical: 1 };
  expect(summary).toMatchObject({
    id: expect.stringMatching(UUID_V7),
    title: 'Security assessment: app.example',
    nodeKey: null,
    snapshotCount: 1,
    latestSnapshot: { scanId, findingsSummary, pdfUrl: null },
  });
  const report = await reports.get();
  expect(report).toMatchObject({
    ...summary,
    targetDomain: 'app.example',
    latestSnapshotId: summary.latestSnapshot.id,
    snapshots: [{ ...summary.latestSnapshot, markdownContent: report.markdownContent }],
  });
  expect(report.markdownContent.match(/(?<=^## ).*/gm)).toEqual([
    ...['Executive summary', 'Scope and method', 'What changed', 'Trend'],
    ...['Open findings', 'Accepted risks', 'Verified fixes'],
  ]);
  expect(sectionOf(report.markdownContent, 'Open findings')).toMatch(
    /9\.8 · `CVSS:3\.1.*CWE-89.*built from text.*syntax error.*1\. Send a quote\n2\. Read.*Bind the parameter/s,
  );

  expect(await readyEvents()).toEqual([{ reportId: report.id, targetId: own.target.id, scanId }]);
  expect(await own.account.scan(scanId)).toMatchObject({ reportReady: true });
});

test('a later scan says what is new, fixed, back and not retested', async () => {
  await own.scan(['Stays', 'Fixed', 'Skipped', 'Returns'].map((title) => found(title)));
  await own.update('Returns', { userStatus: 'fixed' });
  await own.scan([found('Stays'), found('Returns'), found('Fresh', { severity: 'high' }), covered('Fixed')]);

  const text = await reports.text();
  expect(sectionOf(text, 'What changed')).toMatch(
    /\| 1 \| 1 \| 1 \| 1 \| 1 \|.*# New.*Fresh.*# Came back.*Returns.*# Fixed and verified.*Fixed.*# Not retested.*Skipped/s,
  );
  expect(sectionOf(text, 'Trend')).toMatch(
    /UTC \| 0 \| 0 \| 4 \| 0 \| 0 \|\n.*UTC \| 0 \| 1 \| 3 \| 0 \| 0 \|\n\n/,
  );
  expect(sectionOf(text, 'Verified fixes')).toContain('| Fixed |');
  expect(writtenUp(text)).toEqual(['Fresh', 'Stays', 'Returns', 'Skipped']);
});

test('triage and order show at once in the text, and in no snapshot', async () => {
  const { scanId } = await own.scan(['A', 'B', 'Noise', 'Known', 'Claimed'].map((title) => found(title)));
  const before = await reports.get();

  await own.update('Noise', { userStatus: 'false_positive' });
  await own.update('Claimed', { userStatus: 'fixed' });
  await own.update('Known', {
    userStatus: 'accepted_risk',
    note: 'Behind the VPN',
    acceptedUntil: '2099-01-31T00:00:00Z',
  });
  const [, second] = await own.account.scanFindings(scanId);
  await own.account.api.findings.reorder({ scanId, positions: [{ findingId: second.id, position: 0 }] });

  const after = await reports.get();
  const text = after.markdownContent;
  expect(after).toMatchObject({
    findingsSummary: { medium: 2 },
    snapshots: before.snapshots,
  });
  expect(after.updatedAt > before.updatedAt).toBe(true);
  expect(writtenUp(text)).toEqual(['B', 'A']);
  expect(text).not.toContain('Noise');
  expect(sectionOf(text, 'Accepted risks')).toMatch(
    /Known.*Behind the VPN.*until 31 January 2099.*1 result was judged/s,
  );
  expect(sectionOf(text, 'Verified fixes')).toMatch(/No fix has been verified.*not verified.*Claimed/s);
});

test('a failed scan refreshes the text without a snapshot, and a preview does neither', async () => {
  await own.account.api.targets.update({ id: own.target.id, rules: { previewHosts: ['pr.example'] } });
  await own.account.end(await own.start(), [found('Early')], 'failed');
  expect(await reports.list()).toEqual([]);

  await own.scan([found('A')]);
  const failed = await own.account.end(await own.start(), [found('Partial')], 'failed');
  const preview = await own.scan([found('Previewed', { affectedUrl: 'https://pr.example/' })], {
    preview: true,
    url: 'https://pr.example',
  });

  const { snapshotCount, markdownContent } = await reports.get();
  expect([snapshotCount, writtenUp(markdownContent)]).toEqual([1, ['A', 'Partial', 'Early']]);
  expect(markdownContent).toContain('did not complete');
  expect(await readyEvents()).toHaveLength(1);
  for (const { scanId } of [failed, preview])
    expect((await own.account.scan(scanId)).reportReady).toBe(false);

  await own.scan([found('A'), found('Partial')]);
  expect(sectionOf(await reports.text(), 'What changed')).toMatch(/# New\n\n.*\n.*\n.*Partial.*\n\n/);
});

test('an import is reported as one', async () => {
  await own.import('Title,Severity\nImported,low\n');
  const text = await reports.text();
  expect(writtenUp(text)).toEqual(['Imported']);
  expect(sectionOf(text, 'Scope and method')).toContain('Results imported from');
});

test('findings in several nodes give each a report of its own', async () => {
  const at = (title, path) => found(title, { affectedUrl: `https://app.example${path}` });
  await own.scan([at('Users', '/admin/users'), at('Keys', '/admin/keys')]);
  expect(await reports.list()).toHaveLength(1);

  await own.scan([at('Users', '/admin/users'), at('Keys', '/admin/keys'), at('Cart', '/shop')]);
  const listed = async () =>
    (await reports.list()).map(({ nodeKey, snapshotCount }) => [nodeKey, snapshotCount]);
  expect(await listed()).toEqual([
    [null, 2],
    ['app.example/admin', 1],
    ['app.example/shop', 1],
  ]);
  expect(writtenUp(await reports.text('app.example/admin'))).toEqual(['Users', 'Keys']);
  expect(await readyEvents()).toHaveLength(2);

  await own.update('Cart', { userStatus: 'false_positive' });
  expect(await listed()).toEqual([
    [null, 2],
    ['app.example/shop', 1],
    ['app.example/admin', 1],
  ]);
  expect(writtenUp(await reports.text('app.example/shop'))).toEqual([]);
});

test('snapshots can be trimmed, paged and fetched one by one', async () => {
  const scanIds = [];
  for (const title of ['A', 'B', 'C']) scanIds.unshift((await own.scan([found(title)])).scanId);
  const { api } = own.account;
  const ids = await reports.ids();
  const { snapshots } = await reports.get();

  expect(snapshots.map(({ scanId }) => scanId)).toEqual(scanIds);
  expect((await reports.get(null, { snapshots: 2 })).snapshots).toEqual(snapshots.slice(0, 2));
  expect(await reports.get(null, { snapshots: 0 })).toMatchObject({
    snapshots: [],
    snapshotCount: 3,
    latestSnapshotId: snapshots[0].id,
  });
  expect(await api.reports.listSnapshots({ ...ids, page: 2, limit: 2 })).toMatchObject({
    snapshots: [{ id: snapshots[2].id }],
    total: 3,
  });
  expect(await api.reports.getSnapshot({ ...ids, snapshotId: snapshots[1].id })).toEqual({
    snapshot: snapshots[1],
  });

  await expectRefusal(api.reports.get({ ...ids, snapshots: -1 }), 400, 'invalid_query', 'snapshots');
  await expectRefusal(api.reports.getSnapshot({ ...ids, snapshotId: UNKNOWN_ID }), 404, 'not_found');
  await expectRefusal(
    api.reports.get({ ...ids, targetId: (await own.account.newTarget()).id }),
    404,
    'not_found',
  );

  await platform.sql(
    'reporting',
    `UPDATE snapshots SET markdown = repeat('x', 33 * 1024 * 1024) WHERE id = $1`,
    [snapshots[1].id],
  );
  expect((await reports.get()).snapshots).toEqual(snapshots.slice(0, 1));
});

test('a report that is still being written answers 202', async () => {
  await own.scan([found('A')]);
  const { targetId, reportId } = await reports.ids();
  const release = await platform.holdLock('reporting', 'LOCK TABLE targets IN EXCLUSIVE MODE');
  await own.scan([found('B')]);

  const reply = await own.account.http('GET', `/v1/targets/${targetId}/reports/${reportId}`).finally(release);
  expect(reply).toMatchObject({ status: 202, body: { ready: false, status: 'generating' } });
  expect(reply.headers.get('retry-after')).toBe('3');
  expect(await reports.get()).toMatchObject({ snapshotCount: 2 });
});

test('while the findings service is away, the last text is served, but no PDF of it', async () => {
  await own.scan([found('A')]);
  const report = await reports.get();
  await platform.untilQuiet();
  await platform.stopService('findings');
  try {
    expect(await reports.get()).toEqual(report);
    await expectRefusal(own.account.api.reports.renderPdf(await reports.ids()), 503, 'service_unavailable');
  } finally {
    await platform.startService('findings');
  }
});

test('scans from before the service started are reported, and only recent ones are announced', async () => {
  await platform.stopService('reporting');
  const old = await own.scan([found('A')]);
  platform.clock.advance(2 * DAY);
  const recent = await own.scan([found('B')]);
  await purgeStream(platform.servers.natsUrl, 'SORTIE_INTERNAL');
  await platform.startService('reporting');

  await eventually(async () => {
    for (const { scanId } of [old, recent]) expect((await own.account.scan(scanId)).reportReady).toBe(true);
  });
  expect((await reports.get()).snapshots.map(({ markdownContent }) => writtenUp(markdownContent))).toEqual([
    ['B', 'A'],
    ['A'],
  ]);
  expect(await readyEvents()).toMatchObject([{ scanId: recent.scanId }]);
});
