import { beforeEach, expect, test } from '@jest/globals';
import { findingsExport } from '@sortie/contracts';
import { countStoredObjects, eventually } from '@sortie/testing';
import { found, titlesOf } from './support/factories.js';
import { useOneTarget } from './support/one-target.js';
import { usePlatform } from './support/platform.js';
import { sarif } from './support/scanner-files.js';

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
