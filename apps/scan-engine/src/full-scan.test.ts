import { expect, test } from '@jest/globals';
import { scan } from './test-support/engine.js';
import { knownFinding, memoryOf, rescan, verdictOf } from './test-support/known-findings.js';
import { file, html, linksTo, startSite } from './test-support/site.js';

const numbered = (count, name) => Array.from({ length: count }, (_, index) => name(index));

const reflecting = ({ url }) => html(`<p>${url.searchParams.get('q')}</p>`);
const reflectionAt = (url) =>
  knownFinding({
    ruleId: 'unescaped-reflection',
    scope: 'page',
    method: 'GET',
    parameter: 'q',
    locations: [url],
  });
const bannerAt = (...locations) => knownFinding({ ruleId: 'version-banner', locations });
const envFileAt = (url) =>
  knownFinding({ ruleId: 'exposed-env-file', scope: 'page', severity: 'critical', locations: [url] });

test('finds again what is unlinked, beyond its budgets, or sampled away', async () => {
  const site = await startSite({
    '/': linksTo(...numbered(9, (n) => `/orders/${n}?q=a`), ...numbered(40, (n) => `/page-${n}?q=a`)),
    '/orders/8': reflecting,
    '/page-39': reflecting,
    '/old/app/.env': file('text/plain', 'API_KEY=fake'),
    '*': html('Hello'),
  });
  const findings = [
    reflectionAt(`${site.url}/orders/8?q=a`),
    reflectionAt(`${site.url}/page-39?q=a`),
    envFileAt(`${site.url}/old/app/.env`),
  ];
  const verdicts = (result) => findings.map((finding) => verdictOf(result, finding));

  expect(verdicts(await scan(site.url, { modelPreset: 'free' }))).toEqual(Array(3).fill('inconclusive'));
  expect(verdicts(await rescan(site.url, findings, { modelPreset: 'free' }))).toEqual(
    Array(3).fill('still_present'),
  );
});

test('adds one request for each page that the crawl missed, and takes none away', async () => {
  const site = await startSite({ '*': linksTo('/search?q=a', ...numbered(40, (n) => `/page-${n}`)) });
  const { apps } = memoryOf(await scan(site.url, { modelPreset: 'free' }));
  const usual = site.targets();
  site.requests.length = 0;

  const missed = ['/page-39', ...numbered(30, (n) => `/unlinked-${n}`)];
  const findings = [
    bannerAt(...['/', '/page-0', ...missed].map((path) => site.url + path)),
    reflectionAt(`${site.url}/search?q=a`),
    envFileAt(`${site.url}/.env`),
  ].map((finding) => ({ ...finding, appScanId: apps[0].scanId }));
  const result = await rescan(site.url, findings, { modelPreset: 'free', apps });

  expect(site.targets().sort()).toEqual([...usual, ...missed].sort());
  expect(findings.map((finding) => verdictOf(result, finding))).toEqual(['fixed', 'fixed', 'fixed']);
});

test('revisits before it probes, so that slow probes cannot starve it', async () => {
  const site = await startSite({ '/': html('Hello'), '/unlinked': html('Hello') });
  await rescan(site.url, [bannerAt(`${site.url}/unlinked`)]);
  expect(site.paths().indexOf('/unlinked')).toBeLessThan(site.paths().indexOf('/.env'));
});

test('goes back to at most 5,000 locations, gravest first, and says so', async () => {
  const site = await startSite({ '/': html('Hello') });
  const grave = envFileAt(`${site.url}/old/app/.env`);
  const result = await rescan(site.url, [...numbered(20_000, () => bannerAt(`${site.url}/`)), grave]);

  expect(verdictOf(result, grave)).toBe('fixed');
  expect(result.warnings.revisit_budget_reached).toContain('5000 of the 20001');
});
