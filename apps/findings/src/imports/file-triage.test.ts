import { readFile } from 'node:fs/promises';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { readStream } from '@sortie/testing';
import { expectRefusal } from '@sortie/harness/client';
import { covered, found, titlesByChange } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { sarif } from '@sortie/harness/scanner-files';

// What may close a finding, and that what opens again is announced.

const platform = usePlatform();
const own = useOneTarget(platform, { rules: { previewHosts: ['pr-*.app.example'] } });

const CRITICAL = { properties: { 'security-severity': '9.8' } };
const SUPPRESSED = { ...CRITICAL, suppressions: [{ kind: 'inSource', justification: 'Trust me.' }] };

const csv = (...rows) => ['Rule Id,Title,Severity,Status,Tool,Url', ...rows].join('\n');
const row = (title, { severity = 'critical', status = 'open', tool = 'csv', host = 'app.example' } = {}) =>
  [title, title, severity, status, tool, `https://${host}/`].join();
const codesOf = ({ summary }) => summary.warnings.map(({ code }) => code);
const statusesIn = async ({ scan }) =>
  Object.fromEntries(
    (await own.account.scanFindings(scan.id)).map(({ title, userStatus }) => [title, userStatus]),
  );

async function alerts() {
  await platform.untilQuiet();
  return (await readStream(platform.servers.natsUrl, 'SORTIE_EVENTS'))
    .map(({ event }) => event)
    .filter(({ type, data }) => data.targetId === own.target.id && /^finding\.(new|critical|high)/.test(type))
    .map(({ type, data }) => `${type} ${data.title} ${data.change}`);
}

async function importerWith(...scopes) {
  const { token } = await own.account.api.apiKeys.create({ name: 'CI', scopes });
  const { imports } = platform.client({ apiKey: token });
  return (file, query) => imports.create({ targetId: own.target.id, file, ...query });
}

describe('a key that can only scan', () => {
  let importing;
  beforeEach(async () => (importing = await importerWith('scan')));

  test('dismisses nothing by a file, and is told so, while a key with triage does', async () => {
    await importing(sarif([['old', CRITICAL]]));
    const file = sarif([
      ['old', SUPPRESSED],
      ['new', SUPPRESSED],
    ]);
    const preview = await importing(file, { preview: true });
    const imported = await importing(file);

    expect(await statusesIn(preview)).toEqual({ old: 'open', new: 'open' });
    expect(await own.states()).toEqual({ old: 'open/present', new: 'open/present' });
    expect(imported.summary.warnings).toEqual([
      { code: 'triage_not_applied', message: expect.stringMatching(/2 findings.*triage scope/) },
    ]);
    expect(imported.scan.warnings).toEqual(imported.summary.warnings);

    expect(codesOf(await (await importerWith('scan', 'triage'))(file, { force: true }))).toEqual([]);
    expect(await own.states()).toEqual({ old: 'accepted_risk/present', new: 'accepted_risk/present' });
  });

  test('closes nothing by a status of fixed, and reopens nothing by it either', async () => {
    await own.import(csv(row('old'), row('done', { status: 'fixed' })));
    const imported = await importing(
      csv(...['old', 'done', 'new'].map((title) => row(title, { status: 'fixed' }))),
    );

    expect(imported.summary).toMatchObject({ new: 1, closed: 0, reopened: 0 });
    expect(codesOf(imported)).toEqual(['triage_not_applied']);
    expect(await own.states()).toEqual({
      old: 'open/not_retested',
      done: 'fixed/not_retested',
      new: 'open/present',
    });
  });

  test('leaves a dismissal that the file repeats', async () => {
    await own.import(sarif([['a', SUPPRESSED]]));

    expect(codesOf(await importing(sarif([['a', SUPPRESSED]], { run: 2 })))).toEqual([]);
    expect(await own.states()).toEqual({ a: 'accepted_risk/present' });
  });

  test("closes and lowers what files reported, but never a runner's findings, even by force", async () => {
    await own.scan(['Missing', 'Lowered'].map((title) => found(title, { severity: 'critical' })));
    await importing(csv(row('missing'), row('lowered')));
    const file = csv(
      row('Lowered', { severity: 'info', tool: 'default' }),
      row('lowered', { severity: 'info' }),
    );
    const { summary } = await importing(file, { closeMissing: true, force: true });

    expect(summary).toMatchObject({
      closed: 1,
      warnings: [{ code: 'runner_findings_kept', message: expect.stringContaining('2 findings') }],
    });
    expect(await own.states()).toMatchObject({ Missing: 'open/present', missing: 'fixed/not_retested' });
    expect([(await own.finding('Lowered')).severity, (await own.finding('lowered')).severity]).toEqual([
      'critical',
      'info',
    ]);
  });
});

test('in a preview no file dismisses or closes what is new or back, whatever the scope', async () => {
  await own.import(csv(row('back')));
  await own.import(csv(row('other')), { closeMissing: true });
  const file = csv(
    row('accepted', { status: 'accepted_risk' }),
    row('fixed', { status: 'fixed' }),
    row('back', { status: 'false_positive' }),
  );
  const preview = await own.import(file, { preview: true });

  expect(await statusesIn(preview)).toEqual({ accepted: 'open', fixed: 'open', back: 'fixed' });
  expect(titlesByChange(await own.account.changes({ scanId: preview.scan.id }))).toMatchObject({
    new: ['accepted', 'fixed'],
    regressed: ['back'],
  });
  expect(codesOf(preview)).toEqual(['triage_not_applied']);
});

describe("a file's dismissal", () => {
  const TITLES = ['ends', 'absent', 'adopted'];
  beforeEach(async () => {
    await own.import(sarif(TITLES.map((title) => [title, SUPPRESSED])));
    await own.update('adopted', { userStatus: 'accepted_risk', note: 'Agreed.' });
  });

  test('ends, with an alert, when the tool reports the finding without it, unless a person has adopted it', async () => {
    const importing = await importerWith('scan');
    const file = sarif([
      ['ends', CRITICAL],
      ['adopted', CRITICAL],
    ]);
    expect(await statusesIn(await importing(file, { preview: true }))).toEqual({
      ends: 'open',
      adopted: 'accepted_risk',
    });
    expect(await alerts()).toEqual([]);

    expect((await importing(file)).summary).toMatchObject({ reopened: 1, warnings: [] });
    expect(await own.states()).toEqual({
      ends: 'open/present',
      absent: 'accepted_risk/not_retested',
      adopted: 'accepted_risk/present',
    });
    expect(await alerts()).toEqual(['finding.new ends new', 'finding.critical ends new']);
  });

  test('ends despite a note or a retest that found it, but not once a person has set its expiry', async () => {
    const { id } = await own.finding('ends');
    await own.update('ends', { note: 'Asking the team.' });
    await own.account.api.findings.recordRetest({
      targetId: own.target.id,
      id,
      outcome: 'still_present',
      note: 'Seen.',
    });
    await own.update('absent', { acceptedUntil: '2999-01-01T00:00:00Z' });
    await own.update('adopted', { note: 'Still agreed.' });
    await own.import(sarif(TITLES.map((title) => [title, CRITICAL])));

    expect(await own.states()).toEqual({
      ends: 'open/present',
      absent: 'accepted_risk/present',
      adopted: 'accepted_risk/present',
    });
  });

  test('ends despite a note that the first release stored as it did a decision', async () => {
    await own.update('ends', { note: 'Asking the team.' });
    await own.update('absent', { note: 'Until then.', acceptedUntil: '2999-01-01T00:00:00Z' });
    const { id } = await own.finding('ends');
    await platform.sql(
      'findings',
      "UPDATE status_changes SET triaged_severity = 'critical' WHERE finding_id = $1",
      [id],
    );
    const migration = '../../prisma/migrations/20261231104500_notes_are_no_decisions/migration.sql';
    await platform.sql('findings', await readFile(new URL(migration, import.meta.url), 'utf8'));
    await own.import(sarif(TITLES.map((title) => [title, CRITICAL])));

    expect(await own.states()).toEqual({
      ends: 'open/present',
      absent: 'accepted_risk/present',
      // That release stored the same status with a note just as it did a note alone.
      adopted: 'open/present',
    });
  });

  test('ends when the suppression is taken out again, though that repeats an earlier file', async () => {
    const old = sarif([['ends', CRITICAL]]);
    await own.import(old);
    await own.import(sarif([['ends', SUPPRESSED]]));
    const dry = await own.import(old, { dryRun: true });
    expect((await own.states()).ends).toBe('accepted_risk/present');
    const again = await own.import(old);

    expect(again.summary).toMatchObject({ reopened: 1, warnings: [{ code: 'imported_before' }] });
    expect(dry.summary).toEqual(again.summary);
    expect((await own.states()).ends).toBe('open/present');
  });
});

test("a moved finding's dismissal outlasts a runner's scan, which has no way to repeat it", async () => {
  await own.import(csv(row('A', { tool: 'default', status: 'false_positive' })));
  await own.scan([found('A')]);

  expect(await own.states()).toEqual({ A: 'false_positive/present' });
});

describe('a dry run', () => {
  async function dryRunThenImport(file, query) {
    const dry = await own.import(file, { ...query, dryRun: true });
    const [shown, statuses] = [await own.account.changes({ scanId: dry.scan.id }), await statusesIn(dry)];
    const real = await own.import(file, { ...query, confirmation: dry.confirmation });

    expect(real.summary).toEqual(dry.summary);
    expect(titlesByChange(await own.account.changes({ scanId: real.scan.id }))).toEqual(
      titlesByChange(shown),
    );
    return { ...dry, statuses };
  }

  test('tells hosts apart and warns of the wrong one, where a preview goes by path', async () => {
    await own.import(csv(row('A'), row('B')));
    const on = (host) => csv(row('A', { host }), row('B', { host }));

    expect((await own.import(on('pr-7.app.example'), { preview: true })).summary).toMatchObject({
      new: 0,
      seenAgain: 2,
      warnings: [],
    });
    expect(codesOf(await own.import(on('shop.example'), { preview: true }))).toEqual(['other_hosts']);
    expect(
      (await dryRunThenImport(on('shop.example'), { closeMissing: true, force: true })).summary,
    ).toMatchObject({
      new: 2,
      seenAgain: 0,
      closed: 2,
      warnings: [{ code: 'other_hosts' }],
    });
  });

  test("shows a file's triage, and that an old file changes nothing unless it is forced", async () => {
    const old = csv(row('A', { severity: 'low' }), row('B'), row('C', { status: 'accepted_risk' }));
    expect((await dryRunThenImport(old)).statuses).toMatchObject({ C: 'accepted_risk' });
    await own.import(csv(row('A'), row('C')), { closeMissing: true });

    const unforced = await dryRunThenImport(old, { closeMissing: true });
    expect([unforced.summary.reopened, unforced.statuses]).toEqual([0, { A: 'open', B: 'fixed', C: 'open' }]);
    expect((await own.finding('A')).severity).toBe('critical');
    expect((await dryRunThenImport(old, { force: true })).summary.reopened).toBe(1);
  });

  test('confirms only its own file and options, on findings that have not changed', async () => {
    await own.import(csv(row('A')));
    const file = csv(row('B'));
    const { confirmation } = await own.import(file, { dryRun: true });
    const expectOutdated = (given, query) =>
      expectRefusal(own.import(given, { ...query, confirmation }), 409, 'dry_run_outdated');

    await expectOutdated(csv(row('C')));
    await expectOutdated(file, { closeMissing: true });
    await own.update('A', { userStatus: 'fixed' });
    await expectOutdated(file);
    await expectRefusal(
      own.import(file, { dryRun: true, preview: true }),
      422,
      'validation_failed',
      'preview',
    );
    expect(await own.states()).toEqual({ A: 'fixed/present' });
  });
});

describe('a finding that gets worse', () => {
  beforeEach(() => own.scan([found('Worse'), found('Same')]));
  const later = async () => (await alerts()).slice(2);

  test('reopens with an alert, though it was marked fixed while the scan ran', async () => {
    const job = await own.start();
    for (const title of ['Worse', 'Same']) await own.update(title, { userStatus: 'fixed' });
    await own.account.end(job, [found('Worse', { severity: 'critical' }), found('Same')]);

    expect(titlesByChange(await own.account.changes(job))).toEqual({
      regressed: ['Worse'],
      stillPresent: ['Same'],
    });
    expect(await own.states()).toEqual({ Worse: 'open/present', Same: 'fixed/present' });
    expect(await later()).toEqual(['finding.new Worse regressed', 'finding.critical Worse regressed']);
  });

  test('while it is fixed is announced once it is reopened by hand', async () => {
    await own.update('Worse', { userStatus: 'fixed' });
    // As a scan of an earlier release left it.
    await platform.sql('findings', "UPDATE target_findings SET severity = 'high' WHERE id = $1", [
      (await own.finding('Worse')).id,
    ]);
    await own.update('Same', { userStatus: 'fixed' });
    for (const userStatus of ['open', 'fixed', 'open'])
      for (const title of ['Worse', 'Same']) await own.update(title, { userStatus });

    expect(await later()).toEqual(['finding.high Worse risen']);
  });

  test('while it is dismissed is announced then, and not again when it is reopened', async () => {
    await own.update('Worse', { userStatus: 'accepted_risk' });
    await own.scan([found('Worse', { severity: 'high' }), covered('Same')]);
    await own.update('Worse', { userStatus: 'open' });

    expect(await later()).toEqual(['finding.high Worse risen']);
  });
});

test('a finding that was closed before its first scan settled is announced when it opens', async () => {
  const job = await own.start();
  await job.send([found('Early', { severity: 'high' })]);
  await own.account.triage((await own.account.untilStored(job, 1))[0], 'fixed');
  await own.account.end(job, []);
  expect(await alerts()).toEqual([]);

  await own.update('Early', { userStatus: 'open' });
  expect(await alerts()).toEqual(['finding.new Early new', 'finding.high Early new']);
});
