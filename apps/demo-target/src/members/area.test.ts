import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { MEMBER_PATHS, MEMBER_SECRETS, memberLoginsAt, startDemoTarget } from '../index.js';

// The scan engine's tests go through every login, and find every weakness.

let demo;
let logins;
beforeEach(async () => {
  demo = await startDemoTarget({ members: true });
  logins = memberLoginsAt(demo.url);
});
afterEach(() => demo.close());

const get = (path, token) =>
  fetch(demo.url + path, { redirect: 'manual', headers: { authorization: `Bearer ${token}` } });
const statusOf = async (token) => (await get(MEMBER_PATHS.check, token)).status;
const signIn = () => fetch(logins.json.url, { method: 'POST', body: JSON.stringify(logins.json.fields) });
const newToken = async () => (await (await signIn()).json()).data.token;

test('is there only when asked for', async () => {
  const plain = await startDemoTarget();
  const [home, members] = await Promise.all([fetch(plain.url), fetch(`${plain.url}/members`)]);
  expect([await home.text(), members.status]).toEqual([expect.not.stringContaining('/members'), 404]);
  await plain.close();
});

test('ends sessions after a number of requests, and refuses new ones when told to', async () => {
  const token = await newToken();
  demo.members.expireSessions({ afterRequests: 1, style: 'unauthorized' });
  expect([await statusOf(token), await statusOf(token), await statusOf(await newToken())]).toEqual([
    200, 401, 200,
  ]);

  demo.members.refuseSignIns();
  expect((await signIn()).status).toBe(401);
});

test.each(MEMBER_PATHS.logouts)('%s ends the session', async (path) => {
  const token = await newToken();
  await get(path, token);
  expect(await statusOf(token)).toBe(302);
});

test('refuses a form without its CSRF token', async () => {
  const body = new URLSearchParams(logins.form.fields);
  expect((await fetch(logins.form.url, { method: 'POST', body })).status).toBe(403);
});

test('echoes the credential, and the password behind it', async () => {
  const { bearerToken, password } = MEMBER_SECRETS;
  const basic = `Basic ${btoa(`${memberLoginsAt(demo.url).basic.username}:${password}`)}`;
  for (const [authorization, secret] of [
    [`Bearer ${bearerToken}`, bearerToken],
    [basic, password],
  ]) {
    const echo = await (await fetch(`${demo.url}/members/echo`, { headers: { authorization } })).text();
    for (const spelling of [secret, btoa(secret), encodeURIComponent(secret)])
      expect(echo).toContain(spelling);
  }
});
