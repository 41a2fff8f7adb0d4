import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { eventually, readPdfPages, tapBus } from '@sortie/testing';
import { Account } from '@sortie/harness/account';
import { adminOf, startRestored } from '../support/backups.js';
import { expectRefusal } from '@sortie/harness/client';
import { aRunnerState, covered, titlesByChange } from '@sortie/harness/factories';
import { useNotifications } from '@sortie/harness/notifications';
import { bytesOf, reportsOf, testWithBrowser } from '@sortie/harness/reports';
import { ScriptedJob, ScriptedRunner } from '@sortie/harness/scripted-runner';
import { tablesHolding } from '../support/secret-search.js';
import { LONG_LEASES } from '../support/used-installation.js';

// The last release that masked no engine's results made this backup, from scans of `results`. It was taken with a
// scan's batch still to be fetched and a failed scan still to be announced. A second account never held a secret.
const fileOf = (name) => fileURLToPath(new URL(`../../unmasked-backup/${name}`, import.meta.url));
const facts = JSON.parse(await readFile(fileOf('facts.json'), 'utf8'));
const { secrets, targetId } = facts;
const SECRET = new RegExp(secrets.join('|'), 'i');
/** The session has an ordinary name in its URL, and only its finding's evidence gives it away. */
const [key, session, token] = secrets;

// The stored webhook names a port whose stand-in is long gone, so the address guard must refuse it.
const settings = { ...LONG_LEASES, ...facts.settings, SVC_OUTBOUND_ALLOW: '' };
const { platform, outside } = useNotifications(() => settings, SERVICE_NAMES);
const own = { target: { id: targetId } };
const upgrade = {};

beforeAll(async () => {
  await platform.stopServices();
  await adminOf(platform).restore(fileOf('backup.tar'), { replace: true });
  platform.clock.stopAt(facts.storedAt);
  upgrade.heldBefore = await tablesHolding(platform, secrets);

  // Each service alone first, so that none can mend its copies from another's.
  const bus = await tapBus(platform.servers.natsUrl);
  for (const name of ['compliance', 'reporting', 'notifier', 'findings', 'scan-orchestrator']) {
    await platform.startService(name);
    await platform.stopService(name);
  }
  upgrade.heldAfter = await tablesHolding(platform, [key, token]);
  platform.clock.resume();
  await startRestored(platform);
  upgrade.sent = (await bus.stop()).join('\n');
  // The parked message can never be read, and is tried again at each start.
  platform.logs.lines = platform.logs.lines.filter(({ consumer }) => consumer !== 'findings_finding_linked');
  own.account = new Account(platform, facts.account.id, facts.account.apiKey);
}, 300_000);

test('no service keeps or sends a secret that the release stored', async () => {
  expect(upgrade.heldBefore.sort()).toEqual([
    ...['compliance.exports', 'compliance.findings', 'compliance.scan_scopes'],
    ...['findings.coverage', 'findings.outbox', 'findings.parked_messages', 'findings.scan_findings'],
    ...['findings.target_findings', 'findings.verdicts', 'notifier.attempts', 'notifier.deliveries'],
    ...['reporting.prints', 'reporting.reports', 'reporting.scans', 'reporting.snapshots'],
    ...['outbox', 'result_batches', 'scan_messages', 'scans'].map((table) => `scan-orchestrator.${table}`),
  ]);
  expect(upgrade.heldAfter).toEqual([]);
  expect(upgrade.sent).toContain('api_key=[redacted] hung up again.');
  expect(upgrade.sent).not.toMatch(SECRET);

  const [mail] = await eventually(() => {
    const mails = outside.mail.mailsTo(facts.mailAddress);
    expect(mails).toHaveLength(1);
    return mails;
  });
  expect(mail.text).toContain('api_key=[redacted] hung up again.');
});

test('a secret that only evidence gave away is masked too, even in copies that have no evidence', () =>
  eventually(async () => expect(await tablesHolding(platform, [session])).toEqual([])));

test('findings keep their ids, triage and history, and reports their snapshots', async () => {
  const { findings, reports } = own.account.api;
  for (const before of facts.findings) {
    expect((await findings.get({ targetId, id: before.id })).finding).toMatchObject(before);
  }
  expect(await own.account.finding(own.target, 'Clean')).toMatchObject({
    evidence: 'Set-Cookie: sid=********; Path=/',
  });
  for (const { reportId, snapshotIds } of facts.reports) {
    const { snapshots } = await reports.listSnapshots({ targetId, reportId });
    expect(snapshots.map(({ id }) => id)).toEqual(snapshotIds);
  }
  expect((await reportsOf(own).list()).map(({ nodeKey }) => nodeKey)).toEqual(
    expect.arrayContaining(['app.example/[redacted]', 'app.example/[redacted] (2)']),
  );
});

test('exports are masked, and a PDF that may hold a secret is withdrawn', async () => {
  const download = async ({ api }, exportId) => bytesOf(await api.compliance.downloadExport({ exportId }));
  const location = 'https://app.example/orders/3?api_key=[redacted]';
  expect(String(await download(own.account, facts.exports.csv))).toContain(`,"${location}",`);
  expect(JSON.stringify(JSON.parse(await download(own.account, facts.exports.json)))).toContain(
    `"${location}"`,
  );
  await expectRefusal(download(own.account, facts.exports.pdf), 409, 'export_failed');

  const { id, apiKey, exportId } = facts.bystander;
  expect(String(await download(new Account(platform, id, apiKey), exportId))).toMatch(/^%PDF/);
});

testWithBrowser("a report's and a snapshot's PDFs are printed again", async () => {
  const reports = reportsOf(own);
  const snapshotId = (await reports.get()).snapshots.at(-1).id;
  const snapshot = await own.account.api.reports.downloadSnapshotPdf({
    ...(await reports.ids()),
    snapshotId,
  });
  for (const pdf of [await reports.pdf(), await bytesOf(snapshot)]) {
    const text = (await readPdfPages(pdf)).join('').replace(/\s/g, '');
    expect(text).toContain('api_key=[redacted]');
    expect(text).not.toMatch(SECRET);
  }
});

test('the same results are the same findings when they come again, and a masked link can be verified', async () => {
  const { account, target } = own;
  const { token: jobToken, ...job } = facts.liveJob;
  const live = await account.end(new ScriptedJob(platform, { job, jobToken }), []);
  expect(titlesByChange(await account.changes(live)).stillPresent).toEqual([
    'In a link',
    'In the first path',
  ]);

  const runner = new ScriptedRunner(platform, facts.runner.id, facts.runner.token, aRunnerState());
  const again = await account.completedJob(facts.results, { target, runner });
  expect(Object.keys(titlesByChange(await account.changes(again)))).toEqual(['stillPresent']);
  expect(await account.targetFindings(targetId)).toHaveLength(facts.findings.length);

  const urls = [1, 2].map((id) => `https://app.example/orders/${id}?api_key=another`);
  await account.completedJob([covered('In a link', { urls })], { target, runner });
  expect(await account.states(target)).toMatchObject({ 'In a link': 'fixed/verified_fixed' });
  expect(await tablesHolding(platform, [key, token])).toEqual([]);
});
