import { expect, test } from '@jest/globals';
import { countFindings, read, refusalOf } from '../../test-support/read.js';
import { sample, VECTOR } from '../../test-support/samples.js';

const flaw = (fields = {}) => ({
  id: 'CVE-2030-1',
  ratings: [{ severity: 'low' }],
  affects: [{ ref: 'pkg:npm/%40acme/menu@1.0' }],
  ...fields,
});
const bill = (vulnerabilities, { tool = 'auditor', ...fields } = {}) => ({
  bomFormat: 'CycloneDX',
  metadata: { tools: [{ name: tool }], component: { type: 'container', name: 'acme/shop:1.4' } },
  vulnerabilities,
  ...fields,
});

test('finds nested components, and joins a CVE and the GHSA that it refers to', async () => {
  const { results, analyses } = await read(sample('cyclonedx-json'));
  expect(analyses).toEqual([{ tool: 'auditor', category: 'shop', isConclusive: true }]);
  expect(countFindings(results)).toBe(2);
  expect(results[0]).toMatchObject({
    affectedUrl: 'shop',
    vulnerabilityIds: ['CVE-2030-1001', 'GHSA-aaaa-bbbb-cccc'],
    component: { name: 'test.acme:menu', version: '2.0', fixedVersion: '2.3', ecosystem: 'maven' },
    cvssVector: VECTOR,
    cweId: 'CWE-79',
  });
});

test('an advisory that two CVEs refer to joins neither', async () => {
  const references = [{ id: 'DSA-1' }];
  const flaws = [flaw({ references }), flaw({ id: 'CVE-2030-2', references }), flaw({ id: 'DSA-1' })];
  expect(countFindings((await read(bill(flaws))).results)).toBe(3);
});

test("takes the severity of the vulnerability's own source, and CVSS from any", async () => {
  const ratings = [
    { source: { name: 'other' }, method: 'OWASP', severity: 'critical', score: 9, vector: 'SL:1/M:1' },
    { source: { name: 'nvd' }, method: 'CVSSv31', severity: 'medium', score: 6.1, vector: VECTOR },
    { source: { name: 'debian' }, severity: 'low' },
  ];
  expect(await read(bill([flaw({ source: { name: 'debian' }, ratings })]))).toMatchObject({
    results: [
      { severity: 'low', cvssScore: 6.1, affectedUrl: 'acme/shop', component: { name: '@acme/menu' } },
    ],
    warnings: [],
  });
});

test.each([
  [{ state: 'not_affected' }, 'false_positive'],
  [{ state: 'false_positive' }, 'false_positive'],
  [{ state: 'resolved' }, 'fixed'],
  [{ state: 'exploitable', response: ['will_not_fix'] }, 'accepted_risk'],
  [{ state: 'exploitable', response: ['update'] }, undefined],
  [{ state: 'in_triage', response: ['will_not_fix'] }, undefined],
])('the analysis %j is %s', async (analysis, status) => {
  expect((await read(bill([flaw({ analysis })]))).results[0].triage?.status).toBe(status);
});

test("a package in two of Trivy's lock files is two findings", async () => {
  const properties = [{ name: 'aquasecurity:trivy:Class', value: 'lang-pkgs' }];
  const components = ['a', 'b'].flatMap((folder) => [
    { 'bom-ref': folder, name: `${folder}/yarn.lock`, properties },
    { 'bom-ref': `menu-${folder}`, name: 'menu' },
  ]);
  const dependencies = [
    { ref: 'a', dependsOn: ['menu-a'] },
    { ref: 'b', dependsOn: ['waiter'] },
    { ref: 'waiter', dependsOn: ['menu-b', 'b'] },
  ];
  const affects = [{ ref: 'menu-a' }, { ref: 'menu-b' }];
  const { results } = await read(bill([flaw({ affects })], { components, dependencies }));
  expect(results.map(({ affectedUrl }) => affectedUrl)).toEqual([
    'acme/shop/a/yarn.lock',
    'acme/shop/b/yarn.lock',
  ]);
});

test('a bill that was not scanned does not pass for a clean scan', async () => {
  expect(await refusalOf(bill(undefined))).toContain('with no list of vulnerabilities');
  expect(await read(bill([], { tool: 'trivy' }))).toMatchObject({
    analyses: [{ isConclusive: false }],
    warningCodes: ['maybe_not_scanned'],
  });
  expect((await read(bill([], { tool: 'grype' }))).analyses).toMatchObject([{ isConclusive: true }]);
});

test.each([
  [
    [
      { severity: 'low', score: 2 },
      { severity: 'critical', score: 9.8 },
    ],
    { severity: 'critical', cvssScore: 9.8 },
  ],
  [[{ severity: 'none' }, { severity: 'high' }], { severity: 'high' }],
])('takes the worst of %j, in any order', async (ratings, expected) => {
  const { results } = await read(bill([flaw({ ratings }), flaw({ ratings: ratings.toReversed() })]));
  expect(results).toMatchObject([expected, expected]);
});

test.each([
  VECTOR,
  'CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N',
  'AV:N/AC:L/Au:N/C:C/I:C/A:C',
])('knows %s with no method and no prefix', async (cvssVector) => {
  const ratings = [{ vector: cvssVector.replace(/^CVSS:.{4}/, '') }];
  expect((await read(bill([flaw({ ratings })]))).results).toMatchObject([{ cvssVector }]);
});

test.each([
  [{ name: 'shop:1.2' }, 'shop'],
  [{ name: 'shop:latest@sha256:0a1b' }, 'shop'],
  [{ name: 'shop-main81', version: 'main81' }, 'shop'],
  [{ name: 'test.acme:shop' }, 'test.acme:shop'],
])('the application %j is %s', async (main, category) => {
  const metadata = { component: { type: 'application', ...main } };
  expect((await read(bill([flaw()], { metadata }))).results).toMatchObject([
    { category, affectedUrl: category },
  ]);
});

test.each([
  [[{ method: 'other', score: 7.5 }], 'high', undefined],
  [[{ method: 'other', score: 0.97 }], 'info', undefined],
  [
    [
      { method: 'other', score: 9.5 },
      { method: 'CVSSv31', score: 5 },
    ],
    'medium',
    5,
  ],
])("another method's score is the last resort, and no CVSS score: %j", async (ratings, severity, score) => {
  const vulnerabilities = [{ id: 'CVE-2030-1', ratings, affects: [{ ref: 'pkg:npm/menu@1.0.0' }] }];
  const [result] = (await read({ bomFormat: 'CycloneDX', vulnerabilities })).results;
  expect([result.severity, result.cvssScore]).toEqual([severity, score]);
});
