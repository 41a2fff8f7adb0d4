import { beforeEach, describe, expect, test } from '@jest/globals';
import { findingsExport } from '@sortie/contracts';
import { countStoredObjects, eventually } from '@sortie/testing';
import { covered, found, titlesOf } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { sarif } from '@sortie/harness/scanner-files';

// What each writer makes of a finding is tested in scan-formats.

const platform = usePlatform();
const own = useOneTarget(platform);

const WRITE_UP = {
  cweId: 'CWE-79',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N',
  description: 'Two\nlines, "quoted"',
  evidence: '=1+1',
  reproduction: ['Open it', 'Look'],
  remediation: '- Escape it',
};

let scanId;
beforeEach(async () => {
  ({ scanId } = await own.scan([
    found('Fixed', { severity: 'low' }),
    found('Page', { ...WRITE_UP, severity: 'high', method: 'POST', parameter: 'q', ruleId: null }),
    ...['/a', '/b'].map((path) =>
      found('Site', { scope: 'site', affectedUrl: `https://app.example${path}` }),
    ),
    found('Code', { scope: 'code', affectedUrl: 'src/a.ts', line: 7, anchor: 'x1', severity: 'critical' }),
  ]));
  await own.update('Fixed', { userStatus: 'fixed' });
  await own.update('Site', {
    userStatus: 'accepted_risk',
    acceptedUntil: '2999-01-01',
    note: 'Behind the VPN.',
  });
});

const ofTarget = (query) => own.account.api.exports.ofTarget({ targetId: own.target.id, ...query });
const parsed = async (download) => JSON.parse(await (await download).text());

test('JSON has its documented shape, worst first, and takes the filters of a list', async () => {
  const exported = await parsed(ofTarget());
  expect(findingsExport.parse(exported)).toEqual(exported);
  expect(titlesOf(exported.findings)).toEqual(['Code', 'Page', 'Site', 'Fixed']);
  expect(exported.findings[1]).toMatchObject({
    ...WRITE_UP,
    cvssScore: 6.1,
    id: (await own.finding('Page')).id,
  });

  expect(titlesOf((await parsed(ofTarget({ userStatus: 'open', q: 'page' }))).findings)).toEqual(['Page']);
  const ofScan = await parsed(
    own.account.api.exports.ofScan({ scanId, severity: ['low', 'high'], userStatus: 'fixed' }),
  );
  expect(ofScan).toMatchObject({ scanId, findings: [{ title: 'Fixed' }] });
});

test.each(['json', 'csv'])(
  '%s imports into another target as the same findings, with their triage',
  async (format) => {
    const copy = await own.account.newTarget();
    await own.account.import(copy, await ofTarget({ format }));

    for (const title of ['Code', 'Page', 'Site', 'Fixed']) {
      const { id, lifecycle, history, ...original } = await own.finding(title);
      expect(await own.account.finding(copy, title)).toMatchObject({
        ...original,
        lifecycle: { fingerprint: lifecycle.fingerprint, acceptedUntil: lifecycle.acceptedUntil },
      });
    }
    expect((await own.account.finding(copy, 'Site')).history).toMatchObject([{ note: 'Behind the VPN.' }]);
  },
);

test("a target's SARIF leaves out what is fixed, and a scan's holds all that it found", async () => {
  const countIn = async (download) => (await parsed(download)).runs.flatMap(({ results }) => results).length;

  expect(await countIn(ofTarget({ format: 'sarif' }))).toBe(3);
  expect(await countIn(ofTarget({ format: 'sarif', userStatus: 'fixed' }))).toBe(1);
  expect(await countIn(own.account.api.exports.ofScan({ scanId, format: 'sarif' }))).toBe(4);
});

describe("a scan's SARIF keeps the open findings that it did not retest", () => {
  /** Each result's title, with a `?` where it was not retested. */
  async function listedBy({ scanId: id }, query) {
    const { runs } = await parsed(own.account.api.exports.ofScan({ scanId: id, format: 'sarif', ...query }));
    return runs[0].results.map(
      ({ message, properties }) => message.text.split(' ')[0] + (properties.notRetested ? '?' : ''),
    );
  }
  const CODE_COVERED = covered('Code', { urls: ['src/a.ts'] });

  test('as the same alerts, worst first, and in no other format', async () => {
    const identities = async (id) =>
      (
        await parsed(own.account.api.exports.ofScan({ scanId: id, format: 'sarif', userStatus: 'open' }))
      ).runs[0].results.map(({ ruleId, locations, partialFingerprints }) => ({
        ruleId,
        locations,
        partialFingerprints,
      }));
    await own.import(sarif([['Imported']]));
    const blind = await own.scan([]);
    expect(await identities(blind.scanId)).toEqual(await identities(scanId));

    const partial = await own.scan([found('New', { severity: 'critical' }), CODE_COVERED]);
    expect(await listedBy(partial)).toEqual(['New', 'Page?']);
    expect(await listedBy(partial, { severity: ['high'] })).toEqual(['Page?']);
    expect(await listedBy(blind)).toEqual(['Page?']);
    expect((await parsed(own.account.api.exports.ofScan({ scanId: blind.scanId }))).findings).toEqual([]);
  });

  test('in a preview, a retest, and a scan that is running or was cancelled', async () => {
    expect(await listedBy(await own.scan([CODE_COVERED], { preview: true }))).toEqual(['Page?']);

    const job = await own.start();
    expect(await listedBy(job)).toEqual(['Code?', 'Page?']);
    await own.account.api.scans.cancel({ id: job.scanId });
    await job.finish('cancelled');
    await platform.untilQuiet();
    expect(await listedBy(job)).toEqual(['Code?', 'Page?']);

    const findingIds = [(await own.finding('Code')).id];
    const retest = await own.scan([CODE_COVERED], { isRetest: true, parentScanId: scanId, findingIds });
    expect(await listedBy(retest)).toEqual(['Page?']);
  });

  test('in an import, until a file closes them', async () => {
    await own.import(sarif([['stays'], ['goes']]));
    const listedAfter = async (...args) => listedBy({ scanId: (await own.import(...args)).scan.id });

    expect((await listedAfter(sarif([['stays']]))).sort()).toEqual(['goes?', 'stays']);
    expect(await listedAfter(sarif([['stays']], { run: 2 }), { closeMissing: true })).toEqual(['stays']);
  });
});

test("each format labels a person's retest as theirs, which an import does not pass on", async () => {
  const { id } = await own.finding('Page');
  const retest = { targetId: own.target.id, id, outcome: 'fixed', note: '=Tried it again.' };
  const { manualRetest } = (await own.account.api.findings.recordRetest(retest)).finding.lifecycle;
  const query = { q: id, userStatus: 'fixed' };

  expect((await parsed(ofTarget(query))).findings).toMatchObject([{ presence: 'present', manualRetest }]);
  expect(await (await ofTarget({ ...query, format: 'csv' })).text()).toContain(
    `"${manualRetest.by}","${manualRetest.at}","'=Tried it again."`,
  );
  expect((await parsed(ofTarget({ ...query, format: 'sarif' }))).runs[0].results).toMatchObject([
    {
      message: { text: expect.stringContaining(`Retested by ${manualRetest.by}`) },
      properties: { manualRetest },
    },
  ]);

  const copy = await own.account.newTarget();
  await own.account.import(copy, await ofTarget(query));
  expect(await own.account.finding(copy, 'Page')).toMatchObject({
    userStatus: 'fixed',
    lifecycle: { manualRetest: null },
  });
});

test("each scanner's SARIF has its own category, even where it found nothing", async () => {
  const imported = await own.account.import(own.target, sarif([], { tool: 'Linter' }));
  const categoryOf = async (id) =>
    (await parsed(own.account.api.exports.ofScan({ scanId: id, format: 'sarif' }))).runs[0].automationDetails
      .id;

  expect(await categoryOf(imported.scan.id)).toBe(`sortie/${own.target.id}/linter/`);
  expect(await categoryOf(scanId)).toBe(`sortie/${own.target.id}/default/`);
});

test('an export is a named attachment, and is not kept', async () => {
  const { headers } = await own.account.http('GET', `/v1/scans/${scanId}/findings/export?format=csv`);

  expect([headers.get('content-type'), headers.get('content-disposition')]).toEqual([
    'text/csv; charset=utf-8',
    `attachment; filename=findings-app.example-${scanId}.csv`,
  ]);
  await eventually(async () =>
    expect(await countStoredObjects(platform.servers.natsUrl, 'sortie-files')).toBe(0),
  );
});

test('an export that is larger than a message arrives whole', async () => {
  const events = Array.from({ length: 1200 }, (_, n) => found(`F${n}`, { evidence: 'é'.repeat(1200) }));
  const { findings } = await parsed(
    own.account.api.exports.ofScan({ scanId: (await own.scan(events)).scanId }),
  );

  expect(titlesOf(findings)).toEqual(events.map(({ finding }) => finding.title));
});
