import { expect, test } from '@jest/globals';
import { versionBanners } from '../checks/version-banners.js';
import { toPage } from '../http/page.js';
import { cookiesOf } from '../replies/cookies.js';
import { scan } from '../test-support/engine.js';
import { credentialsFor } from '../test-support/members.js';
import { pageAt, sightingsOf } from '../test-support/pages.js';
import { file, linksTo, startSite } from '../test-support/site.js';
import { Secrets } from './secrets.js';

const ORIGIN = 'https://app.example';
const TOKEN = 'Zx81kQ7wLm4TtP09sVb3';

function read(secret, body, headers) {
  const page = pageAt(ORIGIN, body, headers);
  return toPage(page.url, new Secrets([secret], ORIGIN).maskReply(page));
}

test('a secret is masked before evidence is cut through it', () => {
  const page = read(TOKEN, '', { server: `1.0 ${'-'.repeat(278)}${TOKEN}` });
  expect(sightingsOf(versionBanners, page)[0].evidence).toMatch(/-\[redacted\]$/);
});

test('a cookie keeps its name, even when the whole header is the secret', () => {
  const page = read(`sid=${TOKEN}`, '', { 'set-cookie': `sid=${TOKEN}; HttpOnly` });
  expect(cookiesOf(page)).toEqual([{ name: 'sid', value: '[redacted]', attributes: ['HttpOnly'] }]);
});

test('a password that is a word blinds no check, and is masked in the output but for rule ids', () => {
  expect(read('password', '<input type="password">').text).toBe('<input type="password">');

  const finding = {
    ruleId: 'password-over-http',
    title: 'A form',
    affectedUrl: ORIGIN,
    evidence: 'Sent password',
  };
  expect(new Secrets(['password'], ORIGIN).maskEvent({ type: 'finding', finding }).finding).toEqual({
    ...finding,
    evidence: 'Sent [redacted]',
  });
});

test("a reply that serves the logins' own passwords is reported, and one that the app has masked is not", async () => {
  const usersWith = (password) => file('application/json', JSON.stringify([{ username: 'ada', password }]));
  const site = await startSite({
    '/': linksTo('/users', '/masked'),
    '/users': usersWith('Kettle-42'),
    '/masked': usersWith('[redacted]'),
  });
  const result = await scan(site.url, { credentials: credentialsFor(site.url, { secrets: ['Kettle-42'] }) });
  expect(result.findingsOf('password-in-reply')).toMatchObject([{ affectedUrl: `${site.url}/users` }]);
  expect(result.stdout).not.toContain('Kettle-42');
});
