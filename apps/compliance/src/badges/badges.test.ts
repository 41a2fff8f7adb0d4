import { expect, test } from '@jest/globals';
import { expectRefusal, race } from '@sortie/harness/client';
import { FIVE_CATEGORIES, forOwnTarget, XSS } from '@sortie/harness/compliance';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';

// What each style draws is tested in apps/compliance.

const PUBLIC_URL = 'https://sortie.example/r&d';
const DAY = 24 * 3600;

const platform = usePlatform({ SVC_PUBLIC_URL: `${PUBLIC_URL}/api/v1/` }, { also: ['compliance'] });
const own = useOneTarget(platform);
const badges = forOwnTarget(own, 'badges');

/** With no key, as a visitor's browser asks. */
const fetchImage = ({ badgeUrl }) => platform.http('GET', badgeUrl.replace(PUBLIC_URL, ''));
const titleOf = async (badge) => /<title>(.*)<\/title>/.exec((await fetchImage(badge)).body)[1];

test('a badge is an image that anyone may embed, and that nothing may keep or run', async () => {
  await own.scan([XSS, FIVE_CATEGORIES]);
  const badge = await badges.save({ showFrameworks: ['owasp-top10'] });
  expect(badge).toMatchObject({
    enabled: true,
    style: 'light',
    showScore: true,
    badgeUrl: expect.stringMatching(/^https:\/\/sortie\.example\/r&d\/v1\/comply\/badges\/[\da-f]{64}\.svg$/),
    embedCode: `<img src="${badge.badgeUrl.replace('&', '&amp;')}" alt="Security testing status of app.example">`,
  });
  expect(await badges.get()).toEqual(badge);

  const { status, headers, body } = await fetchImage(badge);
  expect({ status, ...Object.fromEntries(headers) }).toMatchObject({
    status: 200,
    'content-type': 'image/svg+xml; charset=utf-8',
    'cache-control': 'no-store',
    'cross-origin-resource-policy': 'cross-origin',
    'content-security-policy': "default-src 'none'; sandbox",
  });
  expect(body).toContain(`app.example was security tested on ${badge.lastScanDate}`);
  expect(body).toContain('OWASP Top 10: 80/100 · 50% coverage');

  await own.update('XSS', { userStatus: 'false_positive' });
  expect(await titleOf(badge)).toContain('OWASP Top 10: 100/100 · 50% coverage, 1 false positive');
});

test('a change keeps the URL, and whatever it leaves out', async () => {
  await own.scan([FIVE_CATEGORIES]);
  expect(await race(4, () => badges.save({ style: 'dark', showFrameworks: ['soc2', 'soc2'] }))).toEqual({
    ok: 4,
  });
  const { badgeUrl, createdAt } = await badges.get();

  const changed = await badges.save({ showScore: false });
  expect(changed).toMatchObject({
    badgeUrl,
    createdAt,
    style: 'dark',
    showScore: false,
    showFrameworks: ['soc2'],
  });
  expect((await fetchImage(changed)).body).not.toContain('/100');
  await expectRefusal(badges.save({ showFrameworks: ['sox'] }), 422, 'validation_failed');
});

test('only a full scan that tested something makes it current, and only for 90 days', async () => {
  const badge = await badges.save();
  await own.import('title,severity\nNote,info');
  await own.scan([]);
  expect(await titleOf(badge)).toBe('app.example has not been security tested yet');
  expect((await badges.get()).lastScanDate).toBeNull();

  await own.scan([FIVE_CATEGORIES]);
  const { lastScanDate } = await badges.get();
  platform.clock.advance(90 * DAY);
  await own.import('title,severity\nAnother,info');
  await own.scan([]);
  expect(await badges.get()).toMatchObject({ lastScanDate });
  expect(await titleOf(badge)).toBe(`app.example was last security tested on ${lastScanDate}`);
});

test('a deleted badge is 404 at once, and the next has another URL', async () => {
  const badge = await badges.save();
  await badges.delete();

  expect((await fetchImage(badge)).status).toBe(404);
  await expectRefusal(badges.get(), 404, 'not_found');
  await expectRefusal(badges.delete(), 404, 'not_found');
  expect((await badges.save()).badgeUrl).not.toBe(badge.badgeUrl);
});

test("so is a deleted target's, before its event has been handled", async () => {
  const badge = await badges.save();
  const release = await platform.holdLock('compliance', 'SELECT FROM badges FOR UPDATE');
  await own.account.api.targets.delete({ id: own.target.id });
  const reply = await fetchImage(badge).finally(release);
  expect(reply).toMatchObject({ status: 404, body: { error: 'There is no such badge.' } });

  await platform.untilQuiet();
  expect(
    await platform.sql('compliance', 'SELECT FROM badges WHERE target_id = $1', [own.target.id]),
  ).toEqual([]);
});

test('another account can neither see, change nor delete it', async () => {
  const badge = await badges.save();
  const { badges: others } = (await platform.newAccount()).api;
  for (const name of ['get', 'save', 'delete'])
    await expectRefusal(others[name]({ targetId: own.target.id }), 404, 'not_found');
  expect(await badges.get()).toEqual(badge);
});
