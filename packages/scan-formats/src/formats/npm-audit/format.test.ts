import { expect, test } from '@jest/globals';
import { MAX_HELD_BYTES } from '../../limits.js';
import { countFindings, read, refusalOf } from '../../test-support/read.js';
import { sample } from '../../test-support/samples.js';

test("reads advisories and not the names beside them, with the newest range's fix", async () => {
  const { results } = await read(sample('npm-audit-json'));
  const menu = {
    ruleId: 'GHSA-aaaa-bbbb-cccc',
    severity: 'medium',
    component: { name: 'menu', fixedVersion: '2.0.4', ecosystem: 'npm' },
    remediation: expect.stringContaining('installing waiter@5.0.0, which is a breaking change'),
  };
  expect(results).toMatchObject([{ ...menu, cvssScore: 6.1 }, menu, { affectedUrl: 'package-lock.json' }]);
  expect(countFindings(results)).toBe(2);
  expect([results[2].component.fixedVersion, results[2].cvssScore]).toEqual([undefined, undefined]);
});

test('a category is the folder of the lock file', async () => {
  const { results } = await read(sample('npm-audit-json'), { category: 'web' });
  expect(results[0]).toMatchObject({ affectedUrl: 'web/package-lock.json', category: 'web' });
});

test("reads npm 6's and pnpm's layout, with each installed version", async () => {
  const advisory = {
    id: 7,
    module_name: 'menu',
    cves: ['CVE-2030-1'],
    severity: 'low',
    patched_versions: '>=1.2.3',
    findings: [{ version: '1.0.0' }, { version: '1.1.0' }],
  };
  expect((await read({ actions: [], advisories: { 7: advisory } })).results).toMatchObject([
    { ruleId: 'CVE-2030-1', component: { version: '1.0.0', fixedVersion: '1.2.3' } },
    { ruleId: 'CVE-2030-1', component: { version: '1.1.0' } },
  ]);
});

test('a clean audit is conclusive, and a failed one is refused', async () => {
  const clean = await read({ auditReportVersion: 2, vulnerabilities: {}, metadata: {} });
  expect(clean.analyses).toEqual([{ tool: 'npm-audit', category: '', isConclusive: true }]);
  expect(await refusalOf({ error: { code: 'ENOLOCK' } })).toMatch(/^unknown_format/);
  expect(await refusalOf({ auditReportVersion: 2 })).toContain('no vulnerabilities section');
});

test("an advisory with no severity has its package's", async () => {
  const vulnerabilities = { menu: { severity: 'high', via: [{ source: 1 }] } };
  expect((await read({ vulnerabilities })).results).toMatchObject([{ severity: 'high' }]);
});

test('a report may be larger than what a parser holds at once', async () => {
  const entry = { severity: 'low', via: [{ source: 1 }], range: ' '.repeat(MAX_HELD_BYTES / 32) };
  const vulnerabilities = Object.fromEntries(Array.from({ length: 33 }, (_, at) => [`menu-${at}`, entry]));
  expect(await read({ auditReportVersion: 2, vulnerabilities })).toMatchObject({ parsed: 33 });
});
