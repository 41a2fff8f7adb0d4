import { expect, test } from '@jest/globals';
import { countFindings, read, refusalOf } from '../../test-support/read.js';
import { sample } from '../../test-support/samples.js';

const issue = (fields = {}) => ({ id: 'SNYK-1', name: 'menu', version: '1.0', severity: 'low', ...fields });
const project = (projectName, displayTargetFile, vulnerabilities) => ({
  vulnerabilities,
  ok: vulnerabilities.length === 0,
  projectName,
  displayTargetFile,
  path: '/builds/81',
});
const FAILED = { ok: false, error: 'No lock file', path: 'till' };

test('reads an image, its applications and their licences as one analysis', async () => {
  expect(await read(sample('snyk-json'))).toMatchObject({
    analyses: [{ tool: 'snyk', category: 'acme/shop' }],
    results: [
      {
        affectedUrl: 'acme/shop',
        vulnerabilityIds: ['CVE-2030-1001', 'SNYK-DEBIAN12-MENU-1'],
        component: { name: 'libmenu1', version: '2.0-1', fixedVersion: '2.0-3', ecosystem: 'deb' },
      },
      {
        affectedUrl: 'acme/shop/app/package.json',
        vulnerabilityIds: ['SNYK-JS-TILL-2', 'GHSA-aaaa-bbbb-cccc'],
        remediation: expect.stringContaining('waiter@4.1.0'),
      },
      { title: 'GPL-3.0 licence in waiter', severity: 'high' },
    ],
  });
});

test('each project is an analysis, and an issue is one finding by all its paths', async () => {
  const paths = [issue({ from: ['a'] }), issue({ from: ['b'], version: '1.1' })];
  const file = await read([project('web', 'web\\yarn.lock', paths), project('till', 'pom.xml', [])]);
  expect(countFindings(file.results)).toBe(1);
  // As in its SARIF, the manifest stands for the lock file.
  expect(file.results[0]).toMatchObject({ affectedUrl: 'web/package.json', locations: ['web/yarn.lock'] });
  expect(file.analyses).toMatchObject(['web', 'till'].map((category) => ({ category, isConclusive: true })));
});

test('a project that failed closes nothing, and neither an error nor an IaC report passes for a clean scan', async () => {
  expect(await read([project('web', 'pom.xml', [issue()]), FAILED])).toMatchObject({
    parsed: 1,
    analyses: [],
    warningCodes: ['incomplete_run'],
  });
  expect(await refusalOf(FAILED)).toContain("only an error of Snyk's");
  expect(await refusalOf({ ...project('a', 'main.tf', []), infrastructureAsCodeIssues: [{}] })).toContain(
    '--sarif',
  );
});

test.each(['acme/shop:1.4/shop', 'acme/shop:1.4'])(
  'a renamed project of %s is still its image',
  async (path) => {
    const { results } = await read({ ...project('Our shop', 'Dockerfile', [issue()]), docker: {}, path });
    expect(results).toMatchObject([{ affectedUrl: 'acme/shop', category: 'acme/shop' }]);
  },
);
