import { describe, expect, test } from '@jest/globals';
import { escapeMarkup } from '@sortie/domain';
import { jobFor, runEngine } from '../test-support/engine.js';
import { knownFinding, rescan, retest, verdictOf } from '../test-support/known-findings.js';
import { file, html, linksTo, redirect, startSite } from '../test-support/site.js';

const SOUND = { 'content-security-policy': "default-src 'none'" };
const CLEAN_PAGE = ({ url }) => html(`Hello ${escapeMarkup(url.searchParams.get('q') ?? '')}`, SOUND);
const SIGN_IN_PAGE = html('<title>Sign in</title><form method="post"><input type="password"></form>', SOUND);

const PATH = '/orders/1';
const PROBED = { scope: 'page', method: 'GET', parameter: 'q' };

/** One finding for each way of revisiting, all on one path. */
const FINDINGS = {
  header: [PATH, { ruleId: 'missing-csp' }],
  banner: [PATH, { ruleId: 'version-banner' }],
  cookie: [PATH, { ruleId: 'cookie-without-httponly', parameter: 'sid' }],
  cors: [PATH, { ruleId: 'cors-reflected-origin' }],
  file: [PATH, { ruleId: 'exposed-backup', scope: 'page' }],
  listing: [PATH, { ruleId: 'directory-listing', scope: 'page' }],
  reflection: [`${PATH}?q=tea`, { ruleId: 'unescaped-reflection', ...PROBED }],
  redirect: [`${PATH}?q=tea`, { ruleId: 'open-redirect', ...PROBED }],
  trace: [`${PATH}?q=sortie%5B`, { ruleId: 'stack-trace' }],
};
const KINDS = Object.keys(FINDINGS);

function findingOn(site, kind) {
  const [target, finding] = FINDINGS[kind];
  return knownFinding({ ...finding, locations: [site.url + target] });
}

const cutOff = ({ response }) => {
  response.writeHead(200, { 'content-type': 'text/html', 'content-length': 100, ...SOUND });
  response.write('Half', () => response.destroy());
};
const reflecting = ({ url }) => html(`<p>${url.searchParams.get('q')}</p>`, SOUND);
const movedTo =
  (path) =>
  ({ url }) =>
    redirect(path + url.search);
const trusting =
  (status) =>
  ({ request }) =>
    html(
      '',
      {
        'access-control-allow-origin': request.headers.origin ?? '',
        'access-control-allow-credentials': 'true',
      },
      status,
    );
const setting = (cookie) => html('', { ...SOUND, 'set-cookie': cookie });

describe.each([
  ['a retest', retest],
  ['a full scan', rescan],
])('%s', (_, run) => {
  async function fixedKinds(routes) {
    const site = await startSite({ '/': CLEAN_PAGE, ...routes });
    const findings = KINDS.map((kind) => findingOn(site, kind));
    const result = await run(site.url, findings);
    return KINDS.filter((_, index) => verdictOf(result, findings[index]) === 'fixed');
  }

  test.each([
    ['is clean', { [PATH]: CLEAN_PAGE }],
    ['answers 404', {}],
    ['answers 410', { [PATH]: html('Gone', {}, 410) }],
    ['has moved to a clean page', { [PATH]: movedTo('/new'), '/new': CLEAN_PAGE }],
    ['has moved to one that is gone', { [PATH]: movedTo('/new') }],
  ])('proves every fix when the page %s', async (_, routes) => {
    expect(await fixedKinds(routes)).toEqual(KINDS);
  });

  test.each([
    ['answers 401', { [PATH]: html('Who?', SOUND, 401) }],
    ['is a login', { [PATH]: SIGN_IN_PAGE }],
    ['leads to a login', { [PATH]: redirect('/login'), '/login': SIGN_IN_PAGE }],
  ])('proves all but the fix of CORS, which a login does not hide, when the page %s', async (_, routes) => {
    expect(await fixedKinds(routes)).toEqual(KINDS.filter((kind) => kind !== 'cors'));
  });

  test('proves only the fix of a stack trace when the page answers 500', async () => {
    expect(await fixedKinds({ [PATH]: html('Oops', SOUND, 500) })).toEqual(['trace']);
  });

  test.each([
    ['the page answers 502', { [PATH]: html('Oops', SOUND, 502) }],
    ['the page is cut off', { [PATH]: cutOff }],
    ['the page denies access with a 200', { [PATH]: html('<h1>Access denied</h1>', SOUND) }],
    ['the page leads to a denial', { [PATH]: redirect('/forbidden'), '/forbidden': CLEAN_PAGE }],
    ['all but the start page answers 403', { '*': html('No', SOUND, 403) }],
    ['a proxy answers 404 to everything', { '/': html('No', {}, 404) }],
    [
      'a notice answers 200 to everything',
      { '/': undefined, '*': html('<h1>Down for maintenance</h1>', SOUND) },
    ],
    [
      'everything leads to a notice',
      { '/': undefined, '*': redirect('/maintenance'), '/maintenance': CLEAN_PAGE },
    ],
    [
      'only a sibling answers',
      {
        '/': linksTo('/orders/2', '/orders/2?q=tea'),
        '/orders/2': CLEAN_PAGE,
        [PATH]: ({ response }) => void response.destroy(),
      },
    ],
  ])('proves no fix when %s', async (_, routes) => {
    expect(await fixedKinds(routes)).toEqual([]);
  });

  test.each([502, 503])('fails when a proxy answers %i to everything', async (status) => {
    const site = await startSite({ '*': html('No', SOUND, status) });
    const findings = KINDS.map((kind) => findingOn(site, kind));
    const job = jobFor(site.url, { findings, isRetest: run === retest });
    expect(await runEngine(job)).toMatchObject({ exitCode: 1, coverage: [] });
  });
});

test.each([
  ['header', 'still_present', 'the start page has it', { '/': html('Hello'), [PATH]: CLEAN_PAGE }],
  ['header', 'still_present', 'it has moved with the page', { [PATH]: movedTo('/new'), '/new': html('') }],
  [
    'header',
    'inconclusive',
    'the page has moved to a broken one',
    { [PATH]: movedTo('/new'), '/new': html('', SOUND, 500) },
  ],
  ['header', 'inconclusive', 'the page redirects to itself', { [PATH]: movedTo(PATH) }],
  [
    'header',
    'inconclusive',
    'the page answers 429',
    { [PATH]: html('', { ...SOUND, 'retry-after': '0' }, 429) },
  ],
  ['banner', 'still_present', 'an error page has it', { [PATH]: html('', { server: 'Kettle/2.4' }, 404) }],
  ['cookie', 'fixed', 'the flag is set', { [PATH]: setting('sid=abc; HttpOnly') }],
  ['cookie', 'fixed', 'the page only deletes it', { [PATH]: setting('sid=; Max-Age=0') }],
  [
    'cookie',
    'still_present',
    'the start page sets it instead',
    { '/': setting('sid=abc'), [PATH]: CLEAN_PAGE },
  ],
  ['cookie', 'inconclusive', 'a cache may have dropped it', { [PATH]: html('', { age: '30' }) }],
  [
    'cookie',
    'inconclusive',
    'it still lacks the flag, with another kind of value',
    { [PATH]: setting('sid=true') },
  ],
  ['cors', 'still_present', 'the start page has it', { '/': trusting(200), [PATH]: CLEAN_PAGE }],
  ['cors', 'still_present', 'a 401 has it', { [PATH]: trusting(401) }],
  ['cors', 'inconclusive', 'the page is gone but its 404 allows the origin', { [PATH]: trusting(404) }],
  [
    'reflection',
    'still_present',
    'the value is passed on to a new page',
    { [PATH]: movedTo('/new'), '/new': reflecting },
  ],
  [
    'reflection',
    'still_present',
    'the 404 has it',
    { [PATH]: (visit) => ({ ...reflecting(visit), status: 404 }) },
  ],
  ['reflection', 'inconclusive', 'every value gets a 400', { [PATH]: html('No', {}, 400) }],
  ['reflection', 'inconclusive', 'every value is sent to the start page', { [PATH]: redirect('/') }],
  ['redirect', 'fixed', 'every value is sent to the start page', { [PATH]: redirect('/') }],
  ['trace', 'still_present', 'a 200 has it', { [PATH]: file('text/plain', 'at run (/app/orders.js:1:2)') }],
  ['trace', 'fixed', 'the value gets a 400', { [PATH]: html('No', {}, 400) }],
])('a retest of a %s finding gives %s when %s', async (kind, verdict, _, routes) => {
  const site = await startSite({ '/': CLEAN_PAGE, ...routes });
  const finding = findingOn(site, kind);
  expect(verdictOf(await retest(site.url, [finding]), finding)).toBe(verdict);
});

test.each([
  ['fixed', 'its own form', { [PATH]: SIGN_IN_PAGE }],
  ['inconclusive', 'a gate before every path', { '*': SIGN_IN_PAGE }],
])('a password finding is %s when the page shows %s', async (verdict, _, routes) => {
  const site = await startSite({ '/': CLEAN_PAGE, ...routes });
  const finding = knownFinding({ ruleId: 'password-over-http', locations: [site.url + PATH] });
  for (const run of [retest, rescan])
    expect(verdictOf(await run(site.url, [finding]), finding)).toBe(verdict);
});

test('a source map is still present when a new build has only renamed it', async () => {
  const site = await startSite({
    '/': html('<script src="/app.new.js"></script>'),
    '/app.new.js.map': file('application/json', '{"version":3,"sources":[]}'),
  });
  const finding = knownFinding({ ruleId: 'exposed-source-map', locations: [`${site.url}/app.old.js.map`] });
  expect(verdictOf(await retest(site.url, [finding]), finding)).toBe('still_present');
});

test('an app without a start page is seen to be up through a seed', async () => {
  const site = await startSite({ '/health': file('application/json', '{}') });
  const finding = findingOn(site, 'file');
  const blind = await retest(site.url, [finding]);
  const seeded = await retest(site.url, [finding], { rules: { seedUrls: ['/health'] } });

  expect([verdictOf(blind, finding), verdictOf(seeded, finding)]).toEqual(['inconclusive', 'fixed']);
  expect([Object.keys(blind.warnings), seeded.warnings]).toEqual([['app_not_seen'], {}]);
});
