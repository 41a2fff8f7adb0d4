import { expect, test } from '@jest/globals';
import { maskEvents } from './mask-events.js';

const readSource = async () => ({ engine: 'default', scanUrl: 'https://a.example/' });
const urls = Array.from({ length: 10_000 }, (_, index) => `https://a.example/${index}?token=k3y9f8e7d6`);

test.each([
  [
    'findings',
    urls.map((affectedUrl) => ({ type: 'finding', finding: { title: 'A', severity: 'low', affectedUrl } })),
  ],
  ['coverage', [{ type: 'coverage', rules: [{ ruleId: 'A' }], urls }]],
])('other work runs while a full batch of %s is masked', async (_, events) => {
  let hasRun = false;
  setImmediate(() => (hasRun = true));
  const masked = await maskEvents(events, readSource);
  expect(hasRun).toBe(true);
  expect(JSON.stringify(masked).match(/token=\[redacted\]/g)).toHaveLength(urls.length);
});

test('a text that its masks make longer is cut to its limit again', async () => {
  const title = 'pin=1&'.repeat(80);
  const [{ finding }, { message }] = await maskEvents(
    [
      { type: 'finding', finding: { title, severity: 'low', affectedUrl: '/', cvssVector: '' } },
      { type: 'warning', code: 'odd', message: title.repeat(4) },
    ],
    readSource,
  );
  expect([finding.title.length, finding.cvssVector, message.length]).toEqual([500, '', 2000]);
});

test('a stored finding that is masked again keeps the fingerprint that it was given', async () => {
  const finding = {
    title: 'A',
    severity: 'low',
    affectedUrl: '/[redacted]',
    evidence: 'dbpass=abc',
    fingerprint: 'v1:a',
  };
  expect(await maskEvents([{ type: 'finding', finding }], readSource)).toMatchObject([
    { finding: { evidence: 'dbpass=[redacted]', fingerprint: 'v1:a' } },
  ]);
});

test("an app's profile is left as it is", async () => {
  const event = { type: 'app', profile: { routes: ['/?token=name'] } };
  expect(await maskEvents([event], readSource)).toEqual([event]);
});

test('a masked finding keeps its ids, package and former identity', async () => {
  const kept = {
    vulnerabilityIds: ['CVE-2030-1111', 'GHSA-aaaa-bbbb-2222'],
    component: { name: 'org.acme:auth-token', version: '1:2.0-1', purl: 'pkg:maven/org.acme/auth-token@2.0' },
    affectedVersions: ['1.9'],
  };
  const place = { title: 'A', affectedUrl: urls[0] };
  const given = { ...place, ...kept, severity: 'low', formerly: { ...place, anchor: '2' } };
  const [{ finding }] = await maskEvents([{ type: 'finding', finding: given }], readSource);

  const affectedUrl = 'https://a.example/0?token=[redacted]';
  expect(finding).toMatchObject({ ...kept, affectedUrl, formerly: { affectedUrl, anchor: '2' } });
});
