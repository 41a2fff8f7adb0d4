import { afterEach, expect, jest, test } from '@jest/globals';
import { MEMBER_PATHS } from '@sortie/demo-target';
import { scan } from '../test-support/engine.js';
import {
  clubCredentials,
  coveredSignedIn,
  credentialsFor,
  foundSignedIn,
  startClub,
} from '../test-support/members.js';
import { file, html, linksTo, startSite } from '../test-support/site.js';
import { SessionSegments } from './segments.js';

afterEach(() => jest.restoreAllMocks());

/** Scans the members' area alone, which is quicker. */
const scanClub = (demo, kind, overrides) =>
  scan(demo.url + MEMBER_PATHS.home, {
    credentials: clubCredentials(demo, kind, overrides),
    rules: { seedUrls: [`${demo.url}/members/orders`] },
  });

test.each([
  ['form', 'redirect', 9],
  ['json', 'silent', 9],
  ['json', 'silent', 30],
])(
  'a %s session that expires (%s, after %i requests) is renewed, and nothing is missed',
  async (kind, style, afterRequests) => {
    const demo = await startClub();
    demo.members.expireSessions({ afterRequests, style });
    const result = await scanClub(demo, kind);

    expect(demo.members.issued).toHaveLength(2);
    expect(foundSignedIn(result)).toEqual(
      expect.arrayContaining(['directory-listing', 'unescaped-reflection']),
    );
    expect(result.warnings).not.toHaveProperty('login_lost');
  },
);

test.each([
  ['a check', {}, 'its check, /members/account, answered 404'],
  ['no check', { check: undefined }, 'was served with its credentials, and no longer is'],
])(
  'a key with %s that is revoked mid-scan is lost, and its 404s cover nothing',
  async (_, overrides, reason) => {
    const demo = await startClub();
    demo.members.revokeKeys({ afterRequests: 18, style: 'not-found' });
    const result = await scanClub(demo, 'bearer', overrides);

    expect(result.warnings.login_lost).toContain(reason);
    expect(coveredSignedIn(result)).toContain(`${demo.url}/members/orders`);
    expect(coveredSignedIn(result)).not.toContain(`${demo.url}/members/files/`);
    expect(result.ruleIds).toContain('version-banner');
  },
);

/** An app with a JSON login. Its routes get `isMember` and `expire`. */
async function startApp(routes, { signIns = Infinity } = {}) {
  let [session, count] = [undefined, 0];
  const expire = () => void (session = undefined);
  const all = {
    '/session': () =>
      count < signIns
        ? file('application/json', JSON.stringify({ token: (session = `token-${++count}`) }))
        : html('', {}, 401),
    '/check': ({ isMember }) => html('', {}, isMember ? 200 : 401),
    ...routes,
  };
  const site = await startSite({
    '*': ({ url, request }) => {
      const route = all[url.pathname] ?? all['*'] ?? html('', {}, 404);
      const isMember = request.headers.authorization === `Bearer ${session}`;
      return typeof route === 'function' ? route({ url, isMember, expire }) : route;
    },
  });
  const credentials = credentialsFor(site.url, {
    check: { url: `${site.url}/check` },
    signIn: { url: `${site.url}/session`, format: 'json', fields: {}, tokenField: 'token' },
  });
  const countOf = (path) => site.paths().filter((other) => other === path).length;
  return { ...site, credentials, countOf };
}

const endsSession = ({ expire }) => expire() ?? html('Goodbye');

test('a login that cannot be renewed is lost, with the reason, and is not tried again', async () => {
  const app = await startApp({ '/': linksTo('/a'), '/a': endsSession }, { signIns: 1 });
  const result = await scan(app.url, app);

  expect(result.warnings.login_lost).toContain(
    'The login "ada" was lost: /session answered 401 to the sign-in.',
  );
  expect(coveredSignedIn(result)).toEqual([]);
  expect(app.countOf('/session')).toBe(2);
});

test('a page that ends every session is named and left, and the rest is scanned', async () => {
  const app = await startApp({
    '/': linksTo('/a', '/ciao', '/b'),
    '/ciao': endsSession,
    '/a': html('<h1>A</h1>'),
    '/b': html('<h1>B</h1>'),
  });
  const result = await scan(app.url, app);

  expect(result.warnings).toEqual({ session_ended: expect.stringContaining('requested /ciao,') });
  expect(coveredSignedIn(result)).toEqual(expect.arrayContaining([`${app.url}/a`, `${app.url}/b`]));
  expect(coveredSignedIn(result)).not.toContain(`${app.url}/ciao`);
  expect(app.countOf('/session')).toBe(4);
});

test('a session without a check is renewed when a page that needs it is no longer served', async () => {
  let visits = 0;
  const forMembers = (reply) => (visit) => (visit.isMember ? reply(visit) : html('', {}, 401));
  const app = await startApp({
    '/': forMembers(() => linksTo('/a')),
    '/a': forMembers((visit) => (++visits === 1 ? endsSession(visit) : html('<h1>A</h1>'))),
  });
  const result = await scan(app.url, { credentials: { ...app.credentials, check: undefined } });

  expect(Object.keys(result.warnings)).toEqual(['thin_coverage']);
  expect(coveredSignedIn(result)).toContain(`${app.url}/a`);
  expect(app.countOf('/session')).toBe(2);
});

test('a visit that outlasts its session is cut short, and its page is not blamed', async () => {
  let [now, signedInAt] = [0, 0];
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  const hasHeld = async () => {
    if (now - signedInAt < 45_000) return true;
    signedInAt = now;
    return false;
  };
  const segments = new SessionSegments({ isGiven: true, hasHeld });
  const visit = async () => {
    segments.current.paths.add('/');
    let presses = 0;
    for (; presses < 90 && !segments.isOverdue; presses++) now += 1000;
    return presses;
  };

  expect(await segments.runAlone(visit)).toBe(31);
  expect(segments.warning).toMatch(/^A session did not last .* give the test account longer ones\.$/);
});

test('pages that refuse even members cause no sign-in, and few checks', async () => {
  const paths = Array.from({ length: 60 }, (_, index) => `/area-${index}`);
  const app = await startApp({ '/': linksTo(...paths), '*': html('', {}, 401) });
  const { warnings } = await scan(app.url, { ...app, modelPreset: 'low' });

  expect(warnings.login_required).toContain('The login "ada" does not open them');
  expect(app.countOf('/session')).toBe(1);
  expect(app.countOf('/check')).toBeLessThan(app.requests.length / 15);
});

test('a scan that runs out of time covers nothing that no check has vouched for', async () => {
  // The time runs out when the signed-in pass reaches /stall, however fast the machine is.
  const timeLimit = new AbortController();
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  jest
    .spyOn(AbortSignal, 'timeout')
    .mockImplementation((ms) => AbortSignal.any([timeout(ms), timeLimit.signal]));
  const runOut = () => timeLimit.abort(new DOMException('The time is up.', 'TimeoutError'));
  const app = await startApp({
    '/': linksTo('/a', '/b', '/c', '/d', '/stall'),
    '/stall': ({ isMember }) => (isMember ? runOut() : html('')),
    '*': html('Hello'),
  });
  const result = await scan(app.url, app);

  expect(result.warnings).toHaveProperty('time_limit_reached');
  expect(app.countOf('/a')).toBeGreaterThan(1);
  expect(coveredSignedIn(result)).toEqual([]);
});
