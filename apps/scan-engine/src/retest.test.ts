import { expect, test } from '@jest/globals';
import { jobFor, runEngine } from './test-support/engine.js';
import { knownFinding, rescan, retest } from './test-support/known-findings.js';
import { file, html, linksTo, redirect, startSite } from './test-support/site.js';

const missingCspAt = (...locations) => knownFinding({ ruleId: 'missing-csp', locations });

test('requests the start page and each location once, and one path that cannot exist', async () => {
  const site = await startSite({ '*': linksTo('/other') });
  await retest(site.url, [
    missingCspAt(`${site.url}/`, `${site.url}/a`),
    knownFinding({ ruleId: 'missing-nosniff', locations: [`${site.url}/a`, `${site.url}/b`] }),
    knownFinding({ ruleId: 'exposed-env-file', scope: 'page', locations: [`${site.url}/.env`] }),
  ]);
  expect(site.targets().sort()).toEqual(['/', '/.env', '/a', '/b', '/no-such-page-4f1c']);
});

test('neither reports nor covers another finding of the same rule', async () => {
  const site = await startSite({ '/': html('', { 'set-cookie': ['sid=a; HttpOnly', 'token=b'] }) });
  const finding = knownFinding({
    ruleId: 'cookie-without-httponly',
    parameter: 'sid',
    locations: [`${site.url}/`],
  });
  const { findings, coverage } = await retest(site.url, [finding]);

  expect(findings).toEqual([]);
  expect(coverage.map(({ parameters }) => parameters)).toEqual([['sid']]);
});

test('does nothing with an empty list', async () => {
  const site = await startSite({ '/': html('Hello') });
  expect(await retest(site.url, [])).toMatchObject({ findings: [], coverage: [] });
  expect(site.requests).toEqual([]);
});

test('leaves the findings of other tools and rules uncovered, with one warning', async () => {
  const site = await startSite({ '/': html('Hello') });
  const finding = missingCspAt(`${site.url}/`);
  const { coverage, warnings } = await retest(site.url, [
    { ...finding, tool: 'zap' },
    { ...finding, ruleId: 'no-such-rule' },
    { ...finding, ruleId: null },
    { ...finding, method: 'POST' },
    missingCspAt('src/app.ts'),
  ]);

  expect([coverage, site.requests]).toEqual([[], []]);
  expect(warnings).toEqual({ foreign_findings: expect.stringContaining('5 known findings') });
});

test('fails when the app is down', async () => {
  const site = await startSite({ '*': ({ response }) => void response.destroy() });
  const job = jobFor(site.url, { isRetest: true, findings: [missingCspAt(`${site.url}/a`)] });
  expect(await runEngine(job)).toMatchObject({
    exitCode: 1,
    coverage: [],
    stderr: expect.stringContaining('Could not reach'),
  });
});

test.each([
  ['a retest', retest],
  ['a full scan', rescan],
])('%s keeps to its rules, whatever the list says', async (_, run) => {
  const other = await startSite();
  const api = { openapi: '3.1.0', paths: { '/shop/tidy': { get: { operationId: 'deleteOrders' } } } };
  const site = await startSite({
    '/shop/': html('Hello'),
    '/shop/moved': redirect('/shop/private/moved'),
    '/shop/api.json': file('application/json', JSON.stringify(api)),
  });
  const forbidden = [
    '/outside',
    '/shop/..%2Foutside',
    '/shop/private/a',
    '/shop/orders/1/delete',
    '/shop/tidy',
  ];
  const locations = [`${other.url}/shop/`, ...forbidden.map((path) => site.url + path)].map(
    (url) => `${url}?q=1`,
  );
  const rules = [
    'missing-csp',
    'missing-https-redirect',
    'cors-null-origin',
    'exposed-backup',
    'stack-trace',
  ];

  const { coverage, warnings } = await run(
    `${site.url}/shop/`,
    [
      ...rules.map((ruleId) => knownFinding({ ruleId, locations })),
      knownFinding({ ruleId: 'open-redirect', parameter: 'q', locations }),
      knownFinding({ ruleId: 'open-redirect', parameter: 'added', locations: [`${site.url}/shop/`] }),
      missingCspAt(`${site.url}/shop/moved`),
    ],
    { rules: { excludePaths: ['/shop/private'], openApiUrl: '/shop/api.json' } },
  );

  expect(other.requests).toEqual([]);
  expect(site.targets().filter((target) => /outside|private|delete|tidy|added/.test(target))).toEqual([]);
  expect(coverage.flatMap(({ urls }) => urls).filter((url) => locations.includes(url))).toEqual([]);
  expect(warnings).toHaveProperty('locations_not_judged');
});
