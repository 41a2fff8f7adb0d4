import { beforeEach, describe, expect, test } from '@jest/globals';
import { publishToStream, readStream } from '@sortie/testing';
import { found, titlesOf, UUID_V7 } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();
let account, target, runner;
beforeEach(async () => {
  account = await platform.newAccount();
  target = await account.newTarget();
  runner = await account.newRunner({ concurrency: 10 });
});

const scanWith = (events) => account.completedJob(events, { target, runner });
const startScan = () => account.runningJob({ target, runner });

test('a finding has every field of the reference, in its scan and on its target', async () => {
  const shared = { title: 'Reflected XSS', severity: 'high', userStatus: 'open' };
  const reported = {
    affectedUrl: 'https://App.example/orders/17?q=1',
    cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N',
    description: 'It echoes q.',
    evidence: '<b>"\\\'</b>',
    reproduction: ['Open {the} page', 'NULL'],
    remediation: 'Escape it.',
    agent: 'pentester',
  };
  const { scanId } = await scanWith([
    found(shared.title, { ...shared, ...reported, ruleId: 'xss', cweId: 79, method: 'get', parameter: 'q' }),
  ]);
  const [[inScan], [onTarget]] = [
    await account.scanFindings(scanId),
    await account.targetFindings(target.id),
  ];

  const matchedOn = {
    version: 1,
    tool: 'default',
    rule: 'xss',
    location: 'https://app.example/orders/{id}',
    method: 'GET',
    parameter: 'q',
  };
  const id = expect.stringMatching(UUID_V7);
  expect(inScan).toMatchObject({
    ...shared,
    ...reported,
    id,
    scanId,
    cvssScore: 6.1,
    cweId: 'CWE-79',
    position: 0,
    matchedOn,
  });
  expect(onTarget).toMatchObject({
    ...shared,
    id,
    affectedEndpoint: reported.affectedUrl,
    cwe: 'CWE-79',
    matchedOn,
  });
  expect(inScan.targetFindingId).toBe(onTarget.id);
  expect(onTarget.lifecycle).toMatchObject({
    targetId: target.id,
    fingerprint: expect.stringMatching(/^v1:[\da-f]{64}$/),
    firstSeenScanId: scanId,
    lastSeenScanId: scanId,
    appearanceCount: 1,
    doneAt: null,
    archivedAt: null,
    isArchived: false,
    appearances: [{ scanId, severity: 'high', detectedAt: inScan.createdAt }],
  });
});

test('a target or scan with no results lists none', async () => {
  expect(await account.targetFindings(target.id)).toEqual([]);
  expect(await account.scanFindings((await account.newScan(target)).id)).toEqual([]);
});

describe('a finding that reappears', () => {
  test('gains an appearance, takes the latest wording, and is listed after newer ones', async () => {
    const first = await scanWith([found('Old wording', { ruleId: 'r', severity: 'critical' })]);
    const second = await scanWith([
      found('New wording', { ruleId: 'r', severity: 'low' }),
      found('Newer', { severity: 'info' }),
    ]);

    expect(await account.targetFindings(target.id)).toMatchObject([
      { title: 'Newer', lifecycle: { appearanceCount: 1 } },
      {
        title: 'New wording',
        severity: 'low',
        lifecycle: {
          firstSeenScanId: first.scanId,
          lastSeenScanId: second.scanId,
          appearanceCount: 2,
          appearances: [
            { scanId: first.scanId, severity: 'critical' },
            { scanId: second.scanId, severity: 'low' },
          ],
        },
      },
    ]);
    expect(titlesOf(await account.scanFindings(first.scanId))).toEqual(['Old wording']);
    expect(await account.openFindingsCount(target.id)).toBe(2);
  });

  test('is ordered by when it was seen, not by which scan settled first', async () => {
    const slow = await startScan();
    await slow.send([found('A')]);
    await account.untilStored(slow, 1);
    const quick = await scanWith([found('A')]);
    expect((await account.targetFindings(target.id))[0].lifecycle.appearances).toMatchObject([
      { scanId: quick.scanId },
    ]);

    await slow.finish();
    await account.untilStatus(slow.scanId, 'completed');
    expect(await account.targetFindings(target.id)).toMatchObject([
      { lifecycle: { firstSeenScanId: slow.scanId, lastSeenScanId: quick.scanId, appearanceCount: 2 } },
    ]);
  });

  test('is counted once for each of several scans that settle together on two replicas', async () => {
    await platform.addReplica('findings');
    const events = Array.from({ length: 30 }, (_, index) => found(`Finding ${index}`));
    const jobs = [];
    for (let count = 0; count < 6; count++) jobs.push(await startScan());

    await Promise.all(
      jobs.map(async (job, index) => {
        for (const event of (index % 2 ? events : events.toReversed()).slice(0, 5)) await job.send([event]);
        await job.send(events);
        await job.finish();
        await account.untilStatus(job.scanId, 'completed');
      }),
    );
    expect(
      (await account.targetFindings(target.id)).map(({ lifecycle }) => lifecycle.appearanceCount),
    ).toEqual(Array(30).fill(6));
    expect(await account.openFindingsCount(target.id)).toBe(30);
  });

  test("is handed to the target's next job, to look at again", async () => {
    await scanWith([found('A', { parameter: 'q' })]);
    const job = await startScan();
    expect(await job.protocol.listKnownFindings({ id: job.id })).toMatchObject({
      findings: [{ ruleId: 'A', parameter: 'q', locations: ['https://app.example/'] }],
    });
  });
});

describe.each(['one batch', 'separate batches'])('results with one identity, in %s,', (layout) => {
  async function report(events) {
    const job = await startScan();
    for (const batch of layout === 'one batch'
      ? [events]
      : [events.slice(0, 1), events.slice(1, 3), events.slice(3)]) {
      await job.send(batch);
      await platform.untilQuiet();
    }
    await job.finish();
    await account.untilStatus(job.scanId, 'completed');
    return account.scanFindings(job.scanId);
  }

  test('merge at the highest severity, with its evidence, and leave no gap in the positions', async () => {
    const at = (id, severity) =>
      found('A', { affectedUrl: `https://a.example/${id}`, severity, evidence: `Seen at ${id}` });

    expect(
      await report([at(1, 'low'), at(2, 'high'), found('B'), at(3, 'medium'), at(1, 'high'), found('C')]),
    ).toMatchObject([
      {
        title: 'A',
        severity: 'high',
        evidence: 'Seen at 2',
        position: 0,
        locations: [1, 2, 3].map((id) => `https://a.example/${id}`),
      },
      { title: 'B', position: 1 },
      { title: 'C', position: 2 },
    ]);
  });

  test('are one site-wide finding that lists its first 100 locations', async () => {
    const urls = Array.from({ length: 600 }, (_, index) => `https://a.example/page-${index}`);
    const findings = await report(
      urls.map((affectedUrl) => found('No header', { scope: 'site', affectedUrl })),
    );
    expect(findings).toMatchObject([
      { locations: urls.slice(0, 100), matchedOn: { location: 'https://a.example' } },
    ]);
  });
});

test('NUL, lone surrogates, long URLs and oversized text are stored safely', async () => {
  const affectedUrl = `https://a.example/${Array.from({ length: 2500 }, (_, index) => `p${index}`).join('')}`;
  const { scanId } = await scanWith([
    found('A\0B\ud800', {
      affectedUrl,
      parameter: '\0',
      evidence: '😀'.repeat(40_000),
      reproduction: ['\udc00'],
    }),
  ]);
  const [finding] = await account.scanFindings(scanId);

  expect(finding).toMatchObject({ title: 'A\uFFFDB\uFFFD', affectedUrl, reproduction: ['\uFFFD'] });
  expect(finding.evidence).toHaveLength(65_536);
  expect(finding.evidence.endsWith('…')).toBe(true);
});

test('a blank CWE or vector is none, and a CVSS 2 vector is kept without a score', async () => {
  const cvssVector = 'AV:N/AC:L/Au:N/C:P/I:P/A:P';
  const { scanId } = await scanWith([
    found('Blank', { cweId: '', cvssVector: ' ' }),
    found('Old', { cvssVector }),
  ]);
  expect(await account.scanFindings(scanId)).toMatchObject([
    { cweId: null, cvssVector: null, cvssScore: null },
    { cvssVector, cvssScore: null },
  ]);
});

test('coverage is stored with its scan, folded as identity is', async () => {
  const coverage = {
    rules: [{ ruleId: 'xss', cweId: 'CWE-79' }],
    urls: ['https://a.example/s'],
    parameters: ['q'],
  };
  const { scanId } = await scanWith([{ type: 'coverage', ...coverage, tool: 'ZAP', method: 'get' }]);

  expect(await platform.sql('findings', 'SELECT * FROM coverage WHERE scan_id = $1', [scanId])).toMatchObject(
    [{ ...coverage, tool: 'zap', method: 'GET', login: null }],
  );
});

test('a target with 5,000 findings of 2 KB lists whole', async () => {
  const job = await startScan();
  const text = 'x'.repeat(1000);
  for (let from = 0; from < 5000; from += 1250) {
    await job.send(
      Array.from({ length: 1250 }, (_, index) =>
        found(`Finding ${from + index}`, { description: text, evidence: text }),
      ),
    );
  }
  await job.finish();

  expect((await account.untilStatus(job.scanId, 'completed')).findingsCount.medium).toBe(5000);
  expect(new Set(titlesOf(await account.targetFindings(target.id))).size).toBe(5000);
  const lastPage = await account.api.findings.listForScan({ scanId: job.scanId, limit: 100, page: 50 });
  expect(lastPage).toMatchObject({ total: 5000, totalPages: 50 });
  expect(lastPage.findings.at(-1)).toMatchObject({ title: 'Finding 4999', position: 4999, evidence: text });
});

test('delivering every event again, in reverse, changes nothing', async () => {
  const [finding] = await account.scanFindings((await scanWith([found('A'), found('B')])).scanId);
  await account.triage(finding, 'fixed');
  await scanWith([found('B'), found('C')]);
  await platform.untilQuiet();
  const before = await platform.dump();

  const { natsUrl } = platform.servers;
  const own = (await readStream(natsUrl, 'SORTIE_INTERNAL')).filter(
    ({ event }) => event.accountid === account.id,
  );
  expect(own.length).toBeGreaterThan(5);
  await publishToStream(natsUrl, own.toReversed());
  await platform.untilQuiet();

  expect(await platform.dump()).toEqual(before);
});
