import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { MEMBER_WEAKNESSES, startDemoTarget } from '@sortie/demo-target';
import { scan } from '../test-support/engine.js';
import { knownAfter, memoryOf, retest, verdictOf } from '../test-support/known-findings.js';
import { clubCredentials, coveredSignedIn, credentialsFor, LABEL } from '../test-support/members.js';
import { html, startSite } from '../test-support/site.js';

let demo;
let behindLogin;
let anonymous;

const switchMembers = (on) => MEMBER_WEAKNESSES.forEach((id) => demo.setWeakness(id, on));
const verdictsOf = (result, known) => known.map((finding) => verdictOf(result, finding));

beforeAll(async () => {
  demo = await startDemoTarget({ members: true });
  const known = knownAfter(await scan(demo.url, { credentials: clubCredentials(demo, 'form') }));
  behindLogin = known.filter(({ login }) => login === LABEL);
  anonymous = known.filter(({ ruleId }) => ruleId === 'cookie-without-samesite');
});
afterAll(() => demo.close());

test('a retest finds each again under its own login, and then proves each fixed', async () => {
  const known = [...behindLogin, ...anonymous];
  const options = { credentials: clubCredentials(demo, 'form') };
  switchMembers(true);
  expect(verdictsOf(await retest(demo.url, known, options), known)).toEqual(Array(4).fill('still_present'));

  switchMembers(false);
  demo.setWeakness('cookie-without-samesite', false);
  const result = await retest(demo.url, known, options);
  expect([verdictsOf(result, known), result.warnings]).toEqual([Array(4).fill('fixed'), {}]);
});

test('a retest that meets an expiry goes back to what the dead session was told', async () => {
  switchMembers(true);
  const known = behindLogin.filter(({ scope }) => scope === 'page');
  const before = demo.members.issued.length;
  demo.members.expireSessions({ afterRequests: 5, style: 'not-found' });
  const result = await retest(demo.url, known, { credentials: clubCredentials(demo, 'json') });

  expect(demo.members.issued).toHaveLength(before + 2);
  expect(verdictsOf(result, known)).toEqual(['still_present', 'still_present']);
});

test.each([
  ['no login', () => undefined],
  ['another login', () => clubCredentials(demo, 'bearer', { label: 'bob' })],
])('a scan with %s leaves them, and says so', async (_, credentialsOf) => {
  const result = await retest(demo.url, behindLogin, { credentials: credentialsOf() });
  expect([result.coverage, result.warnings]).toEqual([
    [],
    {
      other_login_findings: 'Left unchecked: 3 known findings of a login that this scan does not have: ada.',
    },
  ]);
});

test('a key without a check proves a fix only if the app is seen to accept it', async () => {
  switchMembers(false);
  demo.members.anonymousStyle = 'not-found';
  const known = behindLogin.filter(({ scope }) => scope === 'page');
  const credentials = clubCredentials(demo, 'header', { check: undefined });
  expect(verdictsOf(await retest(demo.url, known, { credentials }), known)).toEqual(['fixed', 'fixed']);

  const rejected = await retest(demo.url, known, {
    credentials: { ...credentials, headers: { 'x-fernleaf-member': 'stale' } },
  });
  expect(coveredSignedIn(rejected)).toEqual([]);
  expect(rejected.warnings.login_unconfirmed).toContain('give it a check');
});

test('a session cookie that is only not set again this time is not taken for fixed', async () => {
  let isOld = true;
  const forMember = () => html('Hello', isOld ? { 'set-cookie': 'sessionid=n3w-v4lu3' } : {});
  const site = await startSite({
    '/': ({ request }) => (request.headers.cookie ? forMember() : { status: 401 }),
  });
  const credentials = clubCredentials({ url: site.url }, 'cookie', { check: { url: `${site.url}/` } });
  const known = knownAfter(await scan(site.url, { credentials })).filter(
    ({ parameter }) => parameter === 'sessionid',
  );

  isOld = false;
  expect(verdictsOf(await retest(site.url, known, { credentials }), known)).toEqual([
    'inconclusive',
    'inconclusive',
  ]);
});

test("a sign-in's cookie is not taken for fixed once the login is a browser's", async () => {
  const cookie = 'sessionid=n3w-v4lu3';
  const site = await startSite({
    '/': ({ request }) => (request.headers.cookie ? html('Hello') : { status: 401 }),
    '/session': ({ request }) =>
      request.method === 'POST' ? html('', { 'set-cookie': cookie }) : html('Not found', {}, 404),
  });
  const shared = { headers: { cookie }, check: { url: `${site.url}/` } };
  const signIn = { url: `${site.url}/session`, format: 'json', fields: {} };
  const first = await scan(site.url, { credentials: credentialsFor(site.url, { ...shared, signIn }) });
  const known = knownAfter(first).filter(({ parameter }) => parameter === 'sessionid');

  const credentials = credentialsFor(site.url, { ...shared, browserSignIn: { url: site.url, steps: [] } });
  expect(verdictsOf(await retest(site.url, known, { credentials }), known)).toEqual(
    Array(2).fill('inconclusive'),
  );
});

test('a retest does not verify what anonymous visitors no longer see, while members still do', async () => {
  let isFixed = false;
  const forMember = (page) => (visit) => (visit.request.headers.cookie ? page(visit) : { status: 401 });
  const search = ({ url }) =>
    html(`Results for ${url.searchParams.get('q')}`, { 'x-content-type-options': 'nosniff' });
  const site = await startSite({
    '/': ({ request }) =>
      html(
        `<a href="/find?q=a">Find</a>${request.headers.cookie ? '<a href="/mine">Mine</a>' : ''}`,
        isFixed ? { 'x-content-type-options': 'nosniff' } : {},
      ),
    '/find': (visit) => (isFixed ? forMember(search) : search)(visit),
    '/mine': forMember(() => html('My orders')),
  });
  const credentials = clubCredentials({ url: site.url }, 'cookie', { check: { url: `${site.url}/mine` } });
  const { findings, apps } = memoryOf(await scan(site.url, { credentials }));
  const known = findings.filter(({ ruleId }) => /nosniff|reflection/.test(ruleId));

  isFixed = true;
  expect(verdictsOf(await retest(site.url, known, { apps }), known)).toEqual(['fixed', 'fixed']);
  expect(verdictsOf(await retest(site.url, known, { apps, credentials }), known)).toEqual([
    'still_present',
    'still_present',
  ]);
});
