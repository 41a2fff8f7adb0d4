import { expect, test } from '@jest/globals';
import { countFindings, identityOf, read } from '../../test-support/read.js';
import { inFile, sample, VECTOR } from '../../test-support/samples.js';

const report = (vulnerabilities, { found = {}, ...fields } = {}) => ({
  results: [
    {
      source: { path: '/src/go.mod' },
      packages: [
        {
          package: { name: 'menu', version: '2.0', ecosystem: 'Go', ...found },
          vulnerabilities,
          groups: [{ ids: vulnerabilities.map(({ id }) => id), max_severity: '7.5' }],
        },
      ],
    },
  ],
  ...fields,
});

test("a group's records are one finding with all their ids, and malware is critical", async () => {
  const { results } = await read(sample('osv-json'));
  const flaw = {
    vulnerabilityIds: ['CVE-2030-1001', 'RUSTSEC-2030-0001', 'GHSA-aaaa-bbbb-cccc'],
    severity: 'medium',
    cvssVector: VECTOR,
    component: { name: 'menu', version: '1.5.1', fixedVersion: '1.5.5', ecosystem: 'cargo' },
  };
  expect(results).toMatchObject([flaw, flaw, { ruleId: 'MAL-2030-1', severity: 'critical' }]);
  expect(countFindings(results)).toBe(2);
});

test('splits a group that holds different CVEs', async () => {
  const { results } = await read(
    report([
      { id: 'GO-1', aliases: ['CVE-2030-1'] },
      { id: 'GO-2', aliases: ['CVE-2030-2', 'GO-1'] },
    ]),
  );
  expect(results.map(({ ruleId }) => ruleId)).toEqual(['CVE-2030-1', 'CVE-2030-2']);
});

test("claims no fix from an older branch, a commit or another package, and rates by the group's score", async () => {
  const affected = (name, type, fixed) => ({
    package: { name, ecosystem: 'Go' },
    ranges: [{ type, events: [{ fixed }] }],
  });
  const all = [
    affected('menu', 'SEMVER', '1.9'),
    affected('menu', 'GIT', '9abc'),
    affected('till', 'SEMVER', '3.0'),
  ];
  const { results, warnings } = await read(report([{ id: 'GO-1', affected: all }]));
  expect([results[0].component.fixedVersion, results[0].severity, warnings]).toEqual([undefined, 'high', []]);
});

test("an image's findings have a category, and the installed package's name", async () => {
  const found = { os_package_name: 'libmenu1', ecosystem: 'Debian:12' };
  expect(await read(report([{ id: 'DSA-1' }], { found, image_metadata: {} }))).toMatchObject({
    analyses: [{ category: 'image' }],
    results: [{ affectedUrl: 'image', component: { name: 'libmenu1', ecosystem: 'deb' } }],
  });
});

test('its SARIF gives the same finding', async () => {
  const rule = {
    id: 'CVE-2030-1001',
    deprecatedIds: ['CVE-2030-1001', 'RUSTSEC-2030-0001', 'GHSA-aaaa-bbbb-cccc'],
    help: { markdown: '### Fixed Versions\n\n| GHSA-aaaa-bbbb-cccc | menu | 0.9.9, 1.5.5 |' },
  };
  const result = {
    ruleId: rule.id,
    message: { text: "Package 'menu@1.5.1' is vulnerable to 'CVE-2030-1001'." },
    locations: inFile('file:///src/shop/Cargo.lock'),
  };
  const run = { tool: { driver: { name: 'osv-scanner', rules: [rule] } }, results: [result] };
  const [found] = (await read({ runs: [run] })).results;
  const [expected] = (await read(sample('osv-json'))).results;
  expect(identityOf(found)).toBe(identityOf(expected));
  expect([found.vulnerabilityIds, found.component]).toEqual([expected.vulnerabilityIds, expected.component]);
});

test('takes the fix of an entry that names no package', async () => {
  const affected = [{ ranges: [{ type: 'SEMVER', events: [{ fixed: '2.1' }] }] }];
  expect((await read(report([{ id: 'GO-1', affected }]))).results[0].component.fixedVersion).toBe('2.1');
});

test.each([
  [{ results: [] }, false],
  [{ results: [], experimental_config: {} }, true],
  [report([]), true],
])('whether %j shows success is %s', async (file, isConclusive) => {
  expect((await read(file)).analyses).toMatchObject([{ tool: 'osv-scanner', isConclusive }]);
});
