import { expect, test } from '@jest/globals';
import { maskFinding, maskStrings, maskText, maskUrl } from './mask-results.js';

const FINDING = { title: 'Weak thing', affectedUrl: 'https://a.test/' };
const MARKER = 'sortie2882343476';

test('a secret that one text gives away is masked in all, and names are masked on their own', () => {
  expect(
    maskFinding({
      title: 'The key k3y9f8e7d6 works',
      affectedUrl: 'https://ann:pw@a.test/k3y9f8e7d6?api_key=k3y9f8e7d6&q=1',
      reproduction: ['Open the page.', 'Send k3y9f8e7d6.'],
      ruleId: 'k3y9f8e7d6',
      anchor: 'password=hunter2',
      severity: 'low',
    }),
  ).toEqual({
    title: 'The key [redacted] works',
    affectedUrl: 'https://a.test/[redacted]?api_key=[redacted]&q=1',
    reproduction: ['Open the page.', 'Send [redacted].'],
    ruleId: 'k3y9f8e7d6',
    anchor: 'password=[redacted]',
    severity: 'low',
  });
});

test('an address in a query is not taken for credentials', () => {
  expect(maskUrl('https://a.test?to=ann@b.test')).toBe('https://a.test?to=ann@b.test');
});

test.each([
  `${MARKER}"' ${MARKER}=1 --></title></textarea></style></script><${MARKER}>`,
  `${MARKER}:1`,
  `${MARKER}\\'${MARKER}x`,
  `${MARKER}*/${MARKER}x`,
  `javascript://${MARKER}`,
  `https://${MARKER}.invalid/`,
  `/\\${MARKER}.invalid/`,
  'sortie[',
])('the probe %j stays readable in a field for secrets', (value) => {
  const finding = {
    ...FINDING,
    evidence: `Sent token=${value}`,
    reproduction: [`curl -sig 'https://a.test/?${new URLSearchParams({ token: value })}'`, `Find ${MARKER}.`],
  };
  expect(maskFinding(finding)).toBe(finding);
});

test.each(['Set-Cookie: sid=********; Path=/; SameSite=Lax', 'APP_NAME=********\nDB_PASSWORD=********'])(
  'the values that the built-in engine has left out of %j stay as they are',
  (text) => expect(maskText(text)).toBe(text),
);

test.each(['sortie2026', `${MARKER}-hunter2`, '***hunter2'])('%j is no placeholder', (value) => {
  expect(maskText(`/?password=${value}`)).toBe('/?password=[redacted]');
});

test('data keeps its shape, and the parts that hold no secret are not copied', () => {
  const data = { clean: [{ n: 1, none: null }], urls: ['/', '/?token=abc'] };
  const masked = maskStrings(data);
  expect(masked).toEqual({ ...data, urls: ['/', '/?token=[redacted]'] });
  expect(masked.clean).toBe(data.clean);
});
