import { expect, test } from '@jest/globals';
import { MEMBER_PATHS, MEMBER_SECRETS, TLS_WEAKNESSES, WEAKNESSES } from '@sortie/demo-target';
import { scan, scanWithBundle } from '../test-support/engine.js';
import { clubCredentials, foundSignedIn, KINDS, LABEL, startClub } from '../test-support/members.js';

/** Every run of 12 characters, of every spelling. */
const partsOf = (secret) =>
  [secret, btoa(secret), encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)].flatMap((text) =>
    Array.from({ length: text.length - 11 }, (_, from) => text.slice(from, from + 12)),
  );

test.each(KINDS)(
  'with %s, finds what only members see, stays signed in, and writes no secret',
  async (kind) => {
    const demo = await startClub({ off: WEAKNESSES.filter((id) => id !== 'script-without-integrity') });
    const credentials = clubCredentials(demo, kind);
    const seedUrls = ['/members/orders', '/members/echo', ...MEMBER_PATHS.logouts];
    const result = await scan(demo.url + MEMBER_PATHS.home, { credentials, rules: { seedUrls } });
    const { requests, issued } = demo.members;

    expect(foundSignedIn(result)).toEqual([
      ...(kind === 'form' ? ['cookie-without-httponly'] : []),
      'directory-listing',
      'script-without-integrity',
      'unescaped-reflection',
    ]);
    expect(result.findingsOf('unescaped-reflection')).toMatchObject([
      {
        affectedUrl: expect.stringMatching(/\/members\/notes\?q=sencha$/),
        reproduction: [
          expect.stringContaining(`login "${LABEL}"`),
          expect.stringMatching(/^curl /),
          expect.any(String),
        ],
      },
    ]);
    expect(result.warnings).toEqual({
      actions_skipped: expect.stringContaining('/members/orders/{id}/x'),
      secret_links_skipped: expect.stringContaining('/members/receipts/[redacted]'),
    });

    const paths = requests.filter(({ isMember }) => isMember).map(({ path }) => path);
    for (const path of [...MEMBER_PATHS.logouts, MEMBER_PATHS.action]) expect(paths).not.toContain(path);
    expect(paths.filter((path) => /^\/members\/receipts\/[^.]/.test(path))).toEqual([]);
    expect(requests.filter(({ method }) => method !== 'GET').map(({ path }) => demo.url + path)).toEqual(
      credentials.signIn ? [credentials.signIn.url] : [],
    );

    const named = result.events.filter(({ type }) => type === 'secret').map(({ value }) => value);
    expect(named).toEqual(expect.arrayContaining(issued));
    const output = JSON.stringify(result.events.filter(({ type }) => type !== 'secret'));
    expect(result.findingsOf('directory-listing')[0].evidence).toContain('for [redacted]');
    expect(
      [...Object.values(MEMBER_SECRETS), ...issued].flatMap(partsOf).filter((part) => output.includes(part)),
    ).toEqual([]);
    expect(output).not.toContain('api_key');
  },
);

test('a login hides nothing that an anonymous visitor sees, and claims nothing that needs none', async () => {
  const demo = await startClub();
  const anonymous = await scan(demo.url);
  const signedIn = await scanWithBundle(demo.url, { credentials: clubCredentials(demo, 'form') });

  expect(anonymous.ruleIds).toHaveLength(WEAKNESSES.length - TLS_WEAKNESSES.length);
  expect(anonymous.stdout).not.toContain('"login"');
  expect(signedIn.findings.filter(({ login }) => login !== LABEL)).toEqual(
    anonymous.findings.map((finding) => ({ ...finding, login: '' })),
  );
  expect(foundSignedIn(signedIn)).toEqual([
    'cookie-without-httponly',
    'directory-listing',
    'unescaped-reflection',
  ]);

  const percents = signedIn.events.filter(({ type }) => type === 'progress').map(({ percent }) => percent);
  expect(percents).toEqual(percents.toSorted((a, b) => a - b));
  expect(percents.at(-1)).toBe(100);
});
