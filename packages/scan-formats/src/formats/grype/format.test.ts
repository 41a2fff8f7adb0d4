import { expect, test } from '@jest/globals';
import { countFindings, read, refusalOf } from '../../test-support/read.js';
import { sample, VECTOR } from '../../test-support/samples.js';

const match = (id, related = [], artifact = {}) => ({
  vulnerability: { id, severity: 'High' },
  relatedVulnerabilities: related.map((each) => ({ id: each })),
  artifact: { name: 'menu', version: '1.0', type: 'npm', locations: [{ path: '/yarn.lock' }], ...artifact },
});
const report = (matches, fields = {}) => ({ matches, source: { type: 'directory', target: '.' }, ...fields });

test('takes the description, score and CVE from related records, but not the severity', async () => {
  expect(await read(sample('grype-json'))).toMatchObject({
    analyses: [{ tool: 'grype', category: 'acme/shop', isConclusive: true }],
    results: [
      {
        affectedUrl: 'acme/shop',
        severity: 'info',
        cvssVector: VECTOR,
        description: expect.stringContaining('café'),
      },
      {
        affectedUrl: 'acme/shop',
        vulnerabilityIds: ['CVE-2030-1002', 'GHSA-aaaa-bbbb-cccc'],
        component: { name: 'till', version: '1.4.0', fixedVersion: '1.4.2', ecosystem: 'pypi' },
      },
      { affectedUrl: 'acme/shop/usr/bin/orders' },
    ],
  });
});

test('a CVE and its GHSA are one finding, and an advisory never joins its several CVEs', async () => {
  const findingsOf = async (...matches) => countFindings((await read(report(matches))).results);
  const [one, other] = [match('CVE-2030-1'), match('CVE-2030-2')];
  expect(await findingsOf(one, match('GHSA-aaaa-bbbb-cccc', ['CVE-2030-1'], { version: '2.0' }))).toBe(1);
  expect(await findingsOf(one, other, match('ELSA-2030-1', ['CVE-2030-1', 'CVE-2030-2']))).toBe(3);
});

test.each([
  ['.', 'yarn.lock', ''],
  ['/builds/81/shop', 'yarn.lock', ''],
  ['./web', 'web/yarn.lock', 'web'],
])('a lock file in the folder %s is %s', async (target, affectedUrl, category) => {
  expect(await read(report([match('CVE-2030-1')], { source: { type: 'directory', target } }))).toMatchObject({
    results: [{ affectedUrl }],
    analyses: [{ category }],
  });
});

test('says that it skipped ignored matches, and refuses a report with no list', async () => {
  const file = await read(report([], { ignoredMatches: [match('CVE-2030-1')] }));
  expect(file).toMatchObject({ parsed: 0, warningCodes: ['skipped_ignored'] });
  expect(await refusalOf(report(null))).toContain('no list of matches');
});

test('an image may be named by a plain string', async () => {
  const matches = [{ vulnerability: { id: 'CVE-2030-1' }, artifact: { name: 'menu', type: 'apk' } }];
  const { results } = await read({ matches, source: { type: 'image', target: 'acme/shop:1.2' } });
  expect(results).toMatchObject([{ affectedUrl: 'acme/shop', category: 'acme/shop' }]);
});
