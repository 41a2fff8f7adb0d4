import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { readStream } from '@sortie/testing';
import { expectRefusal } from '@sortie/harness/client';
import { covered, found, titlesByChange } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { nucleiLine, sarif, zapJson } from '@sortie/harness/scanner-files';

const platform = usePlatform();
const own = useOneTarget(platform);

const summaryOf = async (...args) => (await own.import(...args)).summary;
const changesOf = async ({ scan }) => titlesByChange(await own.account.changes({ scanId: scan.id }));
const SUPPRESSED = { suppressions: [{ kind: 'inSource', justification: 'Only in tests.' }] };

test('an import is a completed scan that needs no runner, holds no slot and never started', async () => {
  await own.account.setLicense({ concurrentJobLimit: 1 });
  await own.start();
  const file = nucleiLine('a') + nucleiLine('b') + nucleiLine('a');
  const { scan, summary } = await own.import(gzipSync(file), { branch: 'main', commit: 'abc' });

  expect(summary).toEqual({
    format: 'nuclei-jsonl',
    parsed: 3,
    new: 2,
    seenAgain: 0,
    reopened: 0,
    closed: 0,
    warnings: [],
  });
  expect(scan).toMatchObject({
    status: 'completed',
    executionMode: 'import',
    findingsCount: { high: 2 },
    context: { branch: 'main', commit: 'abc' },
  });
  expect(await own.account.scan(scan.id)).toEqual(scan);
  expect((await own.account.api.targets.get({ id: own.target.id })).target).toMatchObject({
    scanCount: 2,
    openFindingsCount: 2,
  });

  await platform.untilQuiet();
  const published = await readStream(platform.servers.natsUrl, 'SORTIE_EVENTS');
  expect(
    published
      .filter(({ event }) => event.data.scanId === scan.id && event.type.startsWith('scan.'))
      .map(({ event }) => event.type),
  ).toEqual(['scan.completed']);

  const sha256 = createHash('sha256').update(gzipSync(file)).digest('hex');
  const [entry] = (await own.account.api.account.auditLog()).entries;
  expect([entry.resourceId, entry.input.file]).toEqual([scan.id, { size: gzipSync(file).length, sha256 }]);
});

test('a header alert on 600 URLs is one finding', async () => {
  const instances = Array.from({ length: 600 }, (_, n) => ({
    uri: `https://app.example/p${n}`,
    method: n % 2 ? 'GET' : 'POST',
  }));
  const file = zapJson([
    { pluginid: '10038', name: 'Content Security Policy (CSP) Header Not Set', riskcode: '2', instances },
  ]);

  expect(await summaryOf(file)).toMatchObject({ parsed: 600, new: 1 });
  const [{ locations, matchedOn }] = await own.account.targetFindings(own.target.id);
  expect([locations.length, matchedOn.location]).toEqual([100, 'https://app.example']);
});

test('code that moves stays the same finding', async () => {
  const at = (first, second) =>
    sarif([
      ['eval', { startLine: first, snippet: 'eval(a)' }],
      ['eval', { startLine: second, snippet: 'eval(b)' }],
    ]);
  await own.import(at(3, 9));

  expect(await summaryOf(at(20, 5), { closeMissing: true })).toMatchObject({
    new: 0,
    seenAgain: 2,
    closed: 0,
  });
  expect(
    (await own.account.targetFindings(own.target.id)).flatMap(({ locations }) => locations).sort(),
  ).toEqual(['src/app.js:20', 'src/app.js:5']);
});

test('a file that was imported before changes no status, in any order or encoding', async () => {
  const results = Array.from({ length: 34 }, (_, n) => [`rule${n % 3}`, { startLine: n + 1 }]);
  await own.import(sarif(results));
  await own.import(sarif([['later']]));
  await own.update('rule0', { userStatus: 'fixed' });
  const statuses = async () =>
    (await own.account.targetFindings(own.target.id)).map(({ userStatus }) => userStatus);
  const before = await statuses();

  for (const file of [sarif(results.toReversed()), Buffer.from(`\uFEFF${sarif(results)}`, 'utf16le')]) {
    expect(await summaryOf(file, { closeMissing: true })).toMatchObject({
      new: 0,
      seenAgain: 34,
      reopened: 0,
      closed: 0,
      warnings: [{ code: 'imported_before' }],
    });
    expect(await statuses()).toEqual(before);
  }
  // A preview still compares it in full.
  expect(await summaryOf(sarif(results), { preview: true })).toMatchObject({
    reopened: 1,
    warnings: [{ code: 'imported_before' }],
  });
  expect(await summaryOf(sarif(results, { run: 2 }))).toMatchObject({ reopened: 1, warnings: [] });
});

test('an old file that is imported again does not overrule a later one', async () => {
  const file = (severity) => `Title,Severity\nA,${severity}`;
  await own.import(file('critical'));
  const later = await own.import(file('low'));
  await own.update('A', { userStatus: 'accepted_risk' });
  await own.import(file('critical'));

  expect(await own.finding('A')).toMatchObject({
    severity: 'low',
    lifecycle: { lastSeenScanId: later.scan.id, needsReview: false },
  });
});

test('force lets a file that was imported before reopen what a revert brought back', async () => {
  const before = sarif([['stays'], ['reverted']]);
  await own.import(before);
  await own.import(sarif([['stays']]), { closeMissing: true });

  expect(await summaryOf(before, { force: true })).toMatchObject({ reopened: 1, warnings: [] });
  expect((await own.states()).reverted).toBe('open/present');
});

describe('a file that repeats an old one, for another commit', () => {
  const importing = (file, commit) => summaryOf(file, { closeMissing: true, commit });
  const REPEAT = { reopened: 0, closed: 0, warnings: [{ code: 'imported_before' }] };

  test('follows a fix, its revert and its return, where a job that runs again changes nothing', async () => {
    const [broken, fixed] = [sarif([['stays'], ['reverted']]), sarif([['stays']])];
    await importing(broken, 'c1');
    await importing(fixed, 'c2');
    for (const commit of ['c1', undefined]) expect(await importing(broken, commit)).toMatchObject(REPEAT);

    expect(await importing(broken, 'c3')).toMatchObject({ reopened: 1, warnings: [] });
    expect((await own.states()).reverted).toBe('open/present');
    expect(await importing(fixed, 'c4')).toMatchObject({ closed: 1, warnings: [] });
  });

  test('is still the old one if it says when its scanner ran', async () => {
    const dated = (...ids) => ids.map((id) => nucleiLine(id, { timestamp: '2030-01-01T10:20:00Z' })).join('');
    await importing(dated('stays', 'fixed'), 'c1');
    await importing(dated('stays'), 'c2');
    expect(await importing(dated('stays', 'fixed'), 'c3')).toMatchObject(REPEAT);
  });
});

describe('closeMissing', () => {
  test('is refused for a file about another port of the same host', async () => {
    const target = await own.account.newTarget({ domain: 'localhost:3000' });
    const importOn = (port, query) =>
      own.account.import(target, `Title,Severity,Url\nA,high,http://localhost:${port}/`, query);
    expect((await importOn(3000)).summary.warnings).toEqual([]);

    await expectRefusal(importOn(4000, { closeMissing: true }), 422, 'validation_failed', 'closeMissing');
    expect((await importOn(4000)).summary.warnings).toEqual([
      { code: 'other_hosts', message: expect.stringContaining('localhost:3000') },
    ]);
  });

  test("is refused for another app's file, unless it is forced", async () => {
    const on = (host, title) => `Title,Severity,Url\n${title},high,https://${host}/`;
    await own.import(on('staging.example', 'A'));
    await expectRefusal(
      own.import(on('shop.example', 'B'), { closeMissing: true }),
      422,
      'validation_failed',
      'closeMissing',
    );
    expect(await own.states()).toEqual({ A: 'open/present' });

    expect(await summaryOf(on('staging.example', 'C'), { closeMissing: true })).toMatchObject({ closed: 1 });
    expect(await summaryOf(on('shop.example', 'B'), { closeMissing: true, force: true })).toMatchObject({
      closed: 1,
    });
  });

  test("marks the same tool's findings as fixed, but never as verified", async () => {
    await own.scan([found('Scanned')]);
    await own.import(sarif([['other']], { tool: 'Other' }));
    await own.import(sarif([['stays'], ['goes'], ['dismissed']]));
    await own.update('dismissed', { userStatus: 'false_positive' });

    expect(await summaryOf(sarif([['stays']]))).toMatchObject({ closed: 0 });
    const closing = await own.import(sarif([['stays']], { run: 2 }), { closeMissing: true });
    expect(closing.summary.closed).toBe(1);
    expect(await changesOf(closing)).toEqual({ stillPresent: ['stays'], notRetested: ['goes', 'dismissed'] });
    expect(await own.states()).toEqual({
      Scanned: 'open/present',
      other: 'open/present',
      stays: 'open/present',
      goes: 'fixed/not_retested',
      dismissed: 'false_positive/not_retested',
    });
  });

  test.each(['', sarif([])])('is refused with the empty file %j', async (file) => {
    await own.import(sarif([['a']]));
    await expectRefusal(own.import(file, { closeMissing: true }), 422, 'validation_failed', 'closeMissing');
    expect(await summaryOf(file)).toMatchObject({ parsed: 0, closed: 0 });
  });
});

describe("a file's own triage", () => {
  test('is kept with its reason, but never overrules a person', async () => {
    await own.import(sarif([['at once', SUPPRESSED], ['later'], ['decided']]));
    await own.update('decided', { userStatus: 'in_progress' });
    await own.import(
      sarif([
        ['at once', SUPPRESSED],
        ['later', SUPPRESSED],
        ['decided', SUPPRESSED],
      ]),
    );

    expect(await own.states()).toEqual({
      'at once': 'accepted_risk/present',
      later: 'accepted_risk/present',
      decided: 'in_progress/present',
    });
    expect((await own.finding('later')).history).toMatchObject([
      { note: 'Only in tests.', actor: { type: 'scan' } },
    ]);
  });

  test('of "fixed" is no sighting, and no regression', async () => {
    await own.import('Title,Severity,Status\nDone,high,fixed');
    const again = await own.import('Title,Severity,Status\nDone,high,fixed\nNext,low,open');

    expect(await changesOf(again)).toEqual({ new: ['Next'], notRetested: ['Done'] });
    expect(await own.finding('Done')).toMatchObject({
      userStatus: 'fixed',
      lifecycle: { presence: 'not_retested' },
      history: [{}],
    });
  });

  test('of "fixed" closes what an earlier file reported, which stays last seen there', async () => {
    const first = await own.import('Title,Severity\nA,high');
    const file = 'Title,Severity,Status\nA,low,fixed';
    for (const preview of [true, false])
      expect(await summaryOf(file, { preview })).toMatchObject({ closed: 1 });

    expect(await own.finding('A')).toMatchObject({
      severity: 'high',
      userStatus: 'fixed',
      lifecycle: { presence: 'not_retested', lastSeenScanId: first.scan.id },
    });
  });

  test('shows in a preview only where an import would apply it', async () => {
    await own.import(sarif([['untouched'], ['decided']]));
    await own.update('decided', { userStatus: 'open', note: 'This one is real.' });
    const { scan } = await own.import(
      sarif([
        ['untouched', SUPPRESSED],
        ['decided', SUPPRESSED],
      ]),
      { preview: true },
    );

    expect((await own.account.changes({ scanId: scan.id })).stillPresent).toMatchObject([
      { title: 'untouched', userStatus: 'accepted_risk' },
      { title: 'decided', userStatus: 'open' },
    ]);
  });

  test('is dropped where it is an acceptance that has expired', async () => {
    const file = 'Title,Severity,Status,Accepted Until\nA,high,accepted_risk,2020-01-31';
    const { scan } = await own.import(file, { preview: true });
    await own.import(file);

    expect((await own.account.changes({ scanId: scan.id })).new).toMatchObject([{ userStatus: 'open' }]);
    expect(await own.states()).toEqual({ A: 'open/present' });
  });

  test("cannot dismiss what a runner found, nor take it from the runner's engine", async () => {
    await own.scan([found('A')]);
    const file =
      'Title,Severity,Status,Tool,Rule Id,Url\nA,medium,false_positive,default,A,https://app.example/';
    expect(await summaryOf(file)).toMatchObject({ seenAgain: 1 });

    const job = await own.start();
    expect((await job.protocol.listKnownFindings({ id: job.id })).findings).toHaveLength(1);
    expect(await own.states()).toEqual({ A: 'open/present' });
  });
});

test('a scan leaves imported findings alone, unless it ran their tool', async () => {
  await own.import(nucleiLine('a') + nucleiLine('b'));
  await own.scan([covered('a')]);
  expect(await own.states()).toEqual({ a: 'open/present', b: 'open/present' });

  await own.scan([covered('a', { tool: 'Nuclei', urls: ['https://app.example/a'] })]);
  expect(await own.states()).toEqual({ a: 'fixed/verified_fixed', b: 'open/not_retested' });
});

test('a dry run says what an import would do, and does none of it', async () => {
  await own.import(sarif([['stays'], ['goes'], ['back']]));
  await own.update('back', { userStatus: 'fixed' });
  const before = await own.account.targetFindings(own.target.id);
  const file = sarif([['stays'], ['back'], ['new', SUPPRESSED]]);
  const tally = { new: 1, seenAgain: 2, reopened: 1, closed: 1, warnings: [] };

  const preview = await own.import(file, { dryRun: true, closeMissing: true });
  expect(preview).toMatchObject({ scan: { preview: true }, summary: tally });
  expect((await own.account.changes({ scanId: preview.scan.id })).new).toMatchObject([
    { userStatus: 'accepted_risk' },
  ]);
  expect(await own.account.targetFindings(own.target.id)).toEqual(before);
  expect(await summaryOf(file, { closeMissing: true })).toMatchObject(tally);
});

test('a file about another host is imported, with a warning', async () => {
  const { warnings } = await summaryOf(nucleiLine('a', { 'matched-at': 'https://other.example/' }));
  expect(warnings).toEqual([{ code: 'other_hosts', message: expect.stringContaining('app.example') }]);
});

test('an Idempotency-Key replays the first import, and refuses another file', async () => {
  const send = (file) => own.import(file, {}, { idempotencyKey: 'once' });
  const [first, second] = await Promise.all([send(nucleiLine('a')), send(nucleiLine('a'))]);

  expect(second).toEqual(first);
  await expectRefusal(send(nucleiLine('b')), 422, 'idempotency_key_reused');
  expect(
    await platform.sql('scan-orchestrator', 'SELECT id FROM scans WHERE target_id = $1', [own.target.id]),
  ).toEqual([{ id: first.scan.id }]);
});

test('an inactive licence stops imports, and not exports', async () => {
  await own.account.setLicense({ licenseState: 'expired' });
  await expectRefusal(own.import(nucleiLine('a')), 403, 'license_inactive');
  await expectRefusal(own.import('It is refused before it is read'), 403, 'license_inactive');
  expect((await own.account.api.exports.ofTarget({ targetId: own.target.id })).size).toBeGreaterThan(0);
});

describe("a network scanner's file", () => {
  const openvas = (...rows) =>
    ['IP,Hostname,Port,Port Protocol,Severity,NVT Name,Summary,NVT OID', ...rows, ''].join('\n');
  const statusByPlace = async () => {
    const findings = await own.account.targetFindings(own.target.id);
    return Object.fromEntries(findings.map(({ matchedOn, userStatus }) => [matchedOn.location, userStatus]));
  };

  test('keeps ports apart, knows the target by name, and closes only on the hosts that it scanned', async () => {
    const rows = ['443,tcp', '443,udp', ','].map((port) => `192.0.2.1,app.example,${port},High,Old,,1`);
    expect(await summaryOf(openvas(...rows, '192.0.2.2,,22,tcp,High,Old,,1'))).toMatchObject({
      new: 4,
      warnings: [],
    });

    const unnamed = openvas('192.0.2.1,,443,tcp,High,Old,,1');
    expect(await summaryOf(unnamed, { closeMissing: true })).toMatchObject({ new: 0, closed: 2 });
    expect(await statusByPlace()).toEqual({
      '192.0.2.1:443': 'open',
      '192.0.2.1:443/udp': 'fixed',
      '192.0.2.1': 'fixed',
      '192.0.2.2:22': 'open',
    });
  });

  test('carries on a finding that the generic reader stored', async () => {
    await own.import('Hostname,Port,Severity,Summary\napp.example,22,High,It is old.\n');
    const [{ id }] = await own.account.targetFindings(own.target.id);
    await own.import(openvas('192.0.2.1,app.example,22,tcp,High,Old,It is old.,1'));
    expect(await own.account.targetFindings(own.target.id)).toMatchObject([{ id, tool: 'openvas' }]);
  });
});
