import { beforeEach, expect, test } from '@jest/globals';
import { complianceReport } from '@sortie/contracts';
import { eventually, readPdfPages } from '@sortie/testing';
import { expectRefusal } from '@sortie/harness/client';
import { FIVE_CATEGORIES, forOwnTarget, testedFor, weakness } from '@sortie/harness/compliance';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { bytesOf, testWithBrowser } from '@sortie/harness/reports';

const DAY = 24 * 3600;
const TITLE = '=T("x") <b>y</b> `z`';

// The reporting service is started only by the tests that need it.
const platform = usePlatform({}, { also: ['compliance'] });
const own = useOneTarget(platform);
const comply = forOwnTarget(own, 'compliance');

beforeEach(async () => {
  await own.scan([weakness(TITLE, 79, 'high'), weakness('Cookie', 614, 'low'), FIVE_CATEGORIES]);
  await own.update('Cookie', { userStatus: 'accepted_risk', note: '@SUM(A1)' });
});

const create = (body) => own.account.http('POST', `/v1/comply/targets/${own.target.id}/export`, { body });
const download = ({ downloadUrl }) => own.account.http('GET', downloadUrl);

async function setAsideTwo() {
  await own.update('Trace', { userStatus: 'false_positive', note: '=A sample page' });
  const { id } = await own.finding('Cleartext');
  await own.account.api.findings.recordRetest({
    targetId: own.target.id,
    id,
    outcome: 'fixed',
    note: 'It redirects now.',
  });
}

async function csvRows(frameworkId) {
  const { body, headers } = await download(await comply.createExport({ format: 'csv', frameworkId }));
  expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
  const [names, ...lines] = body
    .trim()
    .split('\r\n')
    .map((line) => line.slice(1, -1).split('","'));
  return lines.map((cells) =>
    Object.fromEntries(cells.map((cell, at) => [names[at], cell.replaceAll('""', '"')])),
  );
}

test('JSON is ready at once, and keeps what the API said then', async () => {
  const { status, body: created } = await create({ format: 'json' });
  expect([status, created.status, created.frameworkId]).toEqual([201, 'ready', null]);
  const [posture, soc2] = [await comply.getPosture(), await comply.listControls({ frameworkId: 'soc2' })];
  await own.update(TITLE, { userStatus: 'fixed' });

  const { body: report, headers } = await download(created);
  expect(headers.get('content-disposition')).toMatch(/filename=compliance-app\.example-[\d-]{10}\.json/);
  expect(complianceReport.parse(report)).toEqual(report);
  expect(report).toMatchObject({ posture, notice: 'A scan is evidence for an audit, not a certification.' });
  expect(report.assessments).toHaveLength(11);
  expect(report.assessments).toContainEqual(soc2);
});

test('JSON gives the scope of each scan that it cites, and of no other', async () => {
  await own.account.api.targets.update({ id: own.target.id, rules: { excludePaths: ['/admin'] } });
  const warning = { code: 'thin_coverage', message: 'One page.' };
  const failed = await own.account.end(await own.start(), [weakness('SQL', 89)], 'failed');
  await own.scan([]);
  const { scanId } = await own.scan([
    weakness(TITLE, 79, 'high'),
    weakness('Cookie', 614, 'low'),
    { ...FIVE_CATEGORIES, login: 'alice' },
    { type: 'warning', ...warning },
  ]);

  const { body: report } = await download(await comply.createExport({ format: 'json' }));
  expect(report.scans).toMatchObject([
    {
      id: scanId,
      kind: 'full',
      scanUrl: own.target.scanUrl,
      engine: 'default',
      urlsTested: 1,
      login: 'alice',
      excludePaths: ['/admin'],
      warnings: [warning],
    },
    { id: failed.scanId, outcome: 'failed', login: null },
  ]);
});

test("one framework's export says nothing of the others", async () => {
  const { body: report } = await download(
    await comply.createExport({ format: 'json', frameworkId: 'owasp-top10' }),
  );
  expect(report.posture).toMatchObject({
    overallScore: 60,
    coverage: 50,
    frameworks: [{ frameworkId: 'owasp-top10' }],
  });
  expect(report.assessments).toMatchObject([{ frameworkId: 'owasp-top10', publisher: 'OWASP Foundation' }]);
});

test('CSV has a row for each control and finding, whose cells stay text', async () => {
  await own.import('title,severity,cwe,url,status\nOld,low,778,/a,fixed');
  const rows = await csvRows('owasp-top10');
  expect(rows).toHaveLength(10);
  expect(rows[8]).toMatchObject({ title: 'Old', userStatus: 'fixed', unverifiedFixesCount: '1' });
  expect(rows.slice(1, 5)).toMatchObject([
    {
      controlId: 'A02:2025',
      reason: 'risk_accepted',
      userStatus: 'accepted_risk',
      acceptanceNote: "'@SUM(A1)",
      location: 'https://app.example/',
      acceptedBy: expect.stringMatching(/./),
      acceptedAt: expect.stringMatching(/^\d{4}-/),
    },
    { status: 'not_applicable', reason: 'not_tested', findingId: '' },
    {
      status: 'passing',
      testedCwes: 'CWE-319 CWE-327',
      mappingSource: 'OWASP Top 10:2025, mapped CWEs (published)',
    },
    { status: 'failing', title: `'${TITLE}`, severity: 'high', frameworkScore: '50' },
  ]);
});

test('CSV and JSON say who dismissed or retested a finding, and why', async () => {
  await own.scan([weakness('Trace', 209), weakness('Cleartext', 319), FIVE_CATEGORIES]);
  await setAsideTwo();
  const name = expect.stringMatching(/./);

  expect(
    (await csvRows('owasp-top10')).filter(({ dismissedBy, retestedBy }) => dismissedBy || retestedBy),
  ).toMatchObject([
    {
      status: 'passing',
      title: 'Cleartext',
      retestedBy: name,
      retestNote: 'It redirects now.',
      frameworkManualRetests: '1',
    },
    {
      status: 'passing',
      title: 'Trace',
      dismissedBy: name,
      dismissalNote: "'=A sample page",
      frameworkFalsePositives: '1',
    },
  ]);
  const { body: report } = await download(
    await comply.createExport({ format: 'json', frameworkId: 'owasp-top10' }),
  );
  const { controls } = report.assessments[0];
  expect(report.posture.setAside).toMatchObject({ falsePositives: 1, manualRetests: 1 });
  expect(controls[3].manualRetests).toMatchObject([
    { manualRetest: { by: name, note: 'It redirects now.' } },
  ]);
  expect(controls[9].falsePositives).toMatchObject([{ dismissal: { by: name, note: '=A sample page' } }]);
});

test('CSV gives no score or verdict for a framework with nothing tested', async () => {
  await own.scan([FIVE_CATEGORIES]);
  platform.clock.advance(90 * DAY);
  expect((await csvRows('gdpr'))[0]).toMatchObject({ frameworkScore: '', frameworkStatus: 'not_tested' });
});

test("an export is its account's alone, for seven days", async () => {
  const created = await comply.createExport({ format: 'csv', frameworkId: 'gdpr' });
  await expectRefusal((await platform.newAccount()).api.compliance.downloadExport(created), 404, 'not_found');

  platform.clock.advance(7 * DAY - 60);
  expect((await download(created)).status).toBe(200);
  platform.clock.advance(60);
  expect((await download(created)).status).toBe(404);
});

test('the hourly maintenance jobs delete old exports and renew lapsed postures, with no request', async () => {
  const { exportId } = await comply.createExport({ format: 'csv', frameworkId: 'gdpr' });
  await platform.untilQuiet();
  await platform.stopService('compliance');
  platform.clock.advance(90 * DAY);
  // A start runs the maintenance jobs that Redis does not know of.
  await platform.emptyRedis();
  await platform.startService('compliance');

  const query = `
    SELECT stale_at, summary #> '{frameworks,0,coverage}' AS coverage, EXISTS (SELECT FROM exports WHERE id = $2) AS kept
    FROM postures WHERE target_id = $1`;
  await eventually(async () =>
    // Only the controls with an open or accepted finding are left.
    expect(await platform.sql('compliance', query, [own.target.id, exportId])).toEqual([
      { stale_at: null, coverage: 20, kept: false },
    ]),
  );
});

test('an account keeps its latest 100 exports', async () => {
  const exportOne = () => comply.createExport({ format: 'csv', frameworkId: 'gdpr' });
  const oldest = await exportOne();
  await platform.sql(
    'compliance',
    `INSERT INTO exports (id, account_id, format, file_name, status, content, created_at, expires_at)
     SELECT gen_random_uuid(), account_id, format, file_name, status, content, created_at + '1 ms', expires_at
     FROM exports, generate_series(1, 98) WHERE id = $1`,
    [oldest.exportId],
  );

  await exportOne();
  expect((await download(oldest)).status).toBe(200);
  await exportOne();
  expect((await download(oldest)).status).toBe(404);
});

test('a PDF waits for the reporting service, and fails if that stays away', async () => {
  const { status, body: created } = await create({ format: 'pdf' });
  expect([status, created.status]).toEqual([202, 'generating']);
  const waiting = await download(created);
  expect([waiting.status, waiting.body.status, waiting.headers.has('retry-after')]).toEqual([
    202,
    'generating',
    true,
  ]);

  platform.clock.advance(5 * 60);
  await eventually(async () =>
    expect(await download(created)).toMatchObject({
      status: 409,
      body: { code: 'export_failed', error: expect.stringContaining('did not print it within 5 minutes') },
    }),
  );
});

test('a PDF that cannot be printed fails with the reason', async () => {
  await platform.startService('reporting', { SVC_CHROMIUM_PATH: '/no/such/chromium' });
  try {
    const created = await comply.createExport({ format: 'pdf', frameworkId: 'gdpr' });
    await eventually(async () =>
      expect((await download(created)).body).toMatchObject({
        code: 'export_failed',
        error: expect.stringMatching(/Chromium/),
      }),
    );
  } finally {
    await platform.stopService('reporting');
  }
});

testWithBrowser('a PDF outlasts a restart, and says what was so when it was asked for, as text', async () => {
  await own.scan([
    weakness(TITLE, 79, 'high'),
    weakness('Cookie', 614, 'medium'),
    weakness('Redirect', 601),
    weakness('Trace', 209),
    weakness('Cleartext', 319),
    FIVE_CATEGORIES,
    testedFor(829),
  ]);
  await setAsideTwo();
  await own.update('Redirect', { userStatus: 'fixed' });
  const created = await comply.createExport({ format: 'pdf', frameworkId: 'owasp-top10' });
  const { basedOnScanId } = await comply.getPosture();
  await own.update(TITLE, { userStatus: 'fixed' });
  await platform.stopService('compliance');
  await Promise.all(['compliance', 'reporting'].map((name) => platform.startService(name)));
  // Sooner than the SDK, which waits as long as it is told to.
  await eventually(async () => expect((await download(created)).status).toBe(200));

  const pdf = await own.account.api.compliance.downloadExport(created);
  expect(pdf.type).toBe('application/pdf');
  const text = (await readPdfPages(await bytesOf(pdf))).join(' ').replace(/\s+/g, ' ');
  for (const expected of [
    'A scan is evidence for an audit, not a certification.',
    'OWASP Top 10 Non-compliant 40 50% 2 1 2 4',
    'A05:2025 Injection Failing Failed by F1. S1 tested CWE 79, 89.',
    `F1 High CWE-79 ${TITLE}`,
    'Set aside: 1 false positive, 1 manual retest, 1 accepted risk, 1 unverified fix.',
    'Awaiting retest Fix not verified U1.',
    'Passing False positive D1.',
    'Passing Manual retest R1.',
    'Missing tests: Unsafe deserialization.',
    'D1 Medium CWE-209 Trace https://app.example/ By the key',
    'Reason: =A sample page',
    'not by a scan. Note: It redirects now.',
    'U1 Medium CWE-601 Redirect',
    '1 dismissed finding needs review.',
    '1 accepted risk: 1 medium.',
    'E1 Medium CWE-614 Cookie https://app.example/ Accepted as low, and worse now. By the key',
    'Reason: @SUM(A1)',
    'Engine default URLs tested 1 Signed in as Not signed in Excluded paths None Warnings None',
    'The OWASP Top 10 project',
    basedOnScanId,
  ])
    expect(text).toContain(expected);
  expect(text).not.toContain('SOC 2');
});
