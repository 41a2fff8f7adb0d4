import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it, jest } from '@jest/globals';
import { entryFor, readAuthFile, warningsAbout } from './auth-file.js';
import { credentialsOf } from './credentials.js';

const SECRET = 'Zq81xT5nWp3k';
const directory = await mkdtemp(join(tmpdir(), 'sortie-auth-test-'));
afterAll(() => rm(directory, { recursive: true }));
afterEach(() => jest.restoreAllMocks());

let files = 0;
async function write(content, mode = 0o600) {
  const path = join(directory, `${files++}.json`);
  await writeFile(path, Array.isArray(content) ? JSON.stringify(content) : content, { mode });
  return path;
}
const read = async (content) => readAuthFile(await write(content));
const bearer = (fields) => ({ target: 'app.test', type: 'bearer', token: SECRET, ...fields });
const login = (fields) => ({
  ...{ target: 'app.test', type: 'login', url: '/login', username: 'ada', password: SECRET },
  ...{ check: { url: '/me' }, ...fields },
});
const browser = (fields) => ({
  target: 'app.test',
  type: 'browser',
  username: 'ada',
  password: SECRET,
  ...fields,
});
const bob = (fields) => ({ label: 'bob', type: 'Bearer', token: `${SECRET}b`, ...fields });
const credentialsFrom = async (entry, url = 'https://app.test/') =>
  credentialsOf((await read([{ target: 'app.test', ...entry }]))[0], new URL(url));

it.each([
  [{ type: 'bearer', token: `Bearer ${SECRET}\n` }, { authorization: `Bearer ${SECRET}` }, [SECRET]],
  [
    { type: 'basic', username: 'ada', password: 'päss' },
    { authorization: 'Basic YWRhOnDDpHNz' },
    ['YWRhOnDDpHNz', 'päss'],
  ],
  [
    { type: 'basic', username: SECRET, password: '' },
    { authorization: `Basic ${btoa(`${SECRET}:`)}` },
    [btoa(`${SECRET}:`), SECRET],
  ],
  [
    { type: 'cookie', cookies: { sid: 'a%2Bb1', lang: 'english' } },
    { cookie: 'sid=a%2Bb1; lang=english' },
    ['a%2Bb1', 'a+b1'],
  ],
  [{ type: ' apiKey', key: SECRET }, { 'x-api-key': SECRET }, [SECRET]],
  [
    { type: 'header', headers: { Authorization: `Token ${SECRET}`, 'X-Tenant': 'shop' } },
    { authorization: `Token ${SECRET}`, 'x-tenant': 'shop' },
    [`Token ${SECRET}`, SECRET],
  ],
])('%j gives its headers, and names its secrets', async (entry, headers, secrets) => {
  expect(await credentialsFrom(entry)).toEqual({
    ...{ label: 'default', origin: 'https://app.test', query: {}, allowUntrustedCertificate: false },
    ...{ headers, secrets },
  });
});

it('signs in on the origin that is scanned, when a pattern covers it', async () => {
  const entry = login({ target: 'pr-*.preview.test', csrfField: '_csrf', fields: { remember: 'always' } });
  expect(await credentialsFrom(entry, 'https://pr-7.preview.test/')).toMatchObject({
    check: { url: 'https://pr-7.preview.test/me' },
    signIn: {
      url: 'https://pr-7.preview.test/login',
      pageUrl: 'https://pr-7.preview.test/login',
      fields: { username: 'ada', password: SECRET, remember: 'always' },
    },
    secrets: [SECRET],
  });
});

it("gives a browser its pages on the origin that is scanned, and names a step's value as a secret", async () => {
  const entry = browser({
    ...{
      target: 'pr-*.preview.test',
      url: '/#/login',
      externalHosts: ['SSO.test'],
      totp: 'abcd efgh 2345 67ab',
    },
    steps: [
      { open: 'https://sso.test/' },
      { fill: 'Shop', value: 'eu', secret: false },
      { fill: 'PIN', value: 4711 },
    ],
  });
  expect(await credentialsFrom(entry, 'https://pr-7.preview.test/')).toMatchObject({
    browserSignIn: {
      url: 'https://pr-7.preview.test/#/login',
      steps: [{ action: 'open', subject: 'https://sso.test/' }, { value: 'eu' }, { value: '4711' }],
    },
    externalHosts: ['sso.test'],
    secrets: [SECRET, 'ABCDEFGH234567AB', '4711'],
  });
});

it.each([
  ['https://app.test/', 'site'],
  ['https://app.test/shop/index.php', 'shop'],
  ['https://app.test/shopping', 'site'],
  ['https://pr-1.app.test/', 'previews'],
  ['https://pr-2.app.test/', 'one preview'],
  ['http://app.test/', undefined],
  ['https://app.test:8443/', undefined],
  ['https://app.test.evil.test/', undefined],
  ['https://pr-1.evil.app.test/', undefined],
])('gives %s the login %s', async (url, label) => {
  const targets = {
    site: 'APP.test',
    shop: 'app.test/shop',
    previews: 'pr-*.app.test',
    'one preview': 'pr-2.app.test',
  };
  const entries = await read(Object.entries(targets).map(([label, target]) => bearer({ label, target })));
  expect(entryFor(entries, new URL(url))?.label).toBe(label);
});

it('reads what editors write, and values from the environment', async () => {
  jest.replaceProperty(process, 'env', { APP_TOKEN: SECRET });
  const text = JSON.stringify({ entries: [bearer({ token: { env: 'APP_TOKEN' } })] });
  for (const content of [`\uFEFF${text}`, Buffer.from(`\uFEFF${text}`, 'utf16le')]) {
    expect(await read(content)).toMatchObject([{ token: SECRET }]);
  }
});

it.each([
  [`[\n{"token": "${SECRET}",}]`, /not valid JSON at line 2/],
  [`{"token": ${SECRET}}`, /not valid JSON.* missing quote/],
  [Buffer.from(JSON.stringify([browser({ password: `${SECRET}é` })]), 'latin1'), /is not UTF-8/],
  [[browser({ password: 2 ** 60 })], /password: .*expected string/],
  ['null', /must hold a list/],
  [[bearer(), bearer({ type: SECRET })], /entry 2 \(type: Use bearer, basic/],
  [[bearer({ tokn: SECRET })], /"tokn"/],
  [[bearer({ token: `${SECRET}\r\nX: y` })], /token: Use printable ASCII/],
  [[bearer({ token: 'abc' })], /at least 4 characters/],
  [[bearer({ token: { env: 'NO_SUCH_VARIABLE' } })], /NO_SUCH_VARIABLE is not set/],
  [[bearer({ target: `https://ada:${SECRET}@app.test` })], /target: Remove the user name/],
  [[bearer({ token: { env: SECRET } })], /token: Its variable is not set/],
  [[bearer({ [SECRET]: 1 })], /Unknown field "…"/],
  [[{ target: 'app.test', type: 'cookie', cookies: { [`sid=${SECRET}`]: '' } }], /cookies\.…: /],
  [[{ target: 'app.test', type: 'basic', username: 'ada', password: { env: 'NOPE' } }], /NOPE is not set/],
  [[bearer({ target: '*' })], /target: Use \* only within a host/],
  [[bearer(), bearer({ target: 'https://app.test/' })], /two entries for https:..app.test/],
  [[login({ check: undefined })], /check: Give a page that only a signed-in user gets/],
  [[login({ url: 'https://sso.test/login' })], /url: Use a path on the target's origin/],
  [[bearer({ check: { url: '//other.test/' } })], /check.url: Use a path on/],
  [[bearer({ excludePaths: ['/admin, private'] })], /excludePaths.*: Start the path with/],
  [[bearer({ excludePaths: ['/admin$'] })], /in place of a regular expression/],
  [[login({ csrfHeader: 'X-CSRF' })], /csrfHeader: Needs csrfField/],
  [[bearer({ others: bob() })], /entry 1 \(others: Give a list/],
  [[bearer({ others: [bob({ label: undefined })] })], /item 1 of the others of entry 1 \(label: Give each/],
  [[bearer({ others: [bob({ label: 'default' })] })], /label: Use one that neither/],
  [[bearer({ others: [bob(), bob({ label: ' bob', token: 'other' })] })], /item 2 .*label: Use one/],
  [[bearer({ others: [bob({ target: 'app.test' })] })], /target: Remove it/],
  [[bearer({ others: [bob({ others: [] })] })], /others cannot be nested/],
  [[bearer({ others: [bob({ token: SECRET })] })], /repeats an earlier account/],
  [[bearer({ others: [bob({ check: { url: '//other.test/' } })] })], /item 1 .*check.url: Use a path on/],
  [[browser({ password: undefined })], /password: Give a password, or steps/],
  [[browser({ totp: '492039' })], /totp: Give the authenticator's base32 secret/],
  [[browser({ url: 'https://sso.test/' })], /url: Use a path on .* or list its host/],
  [[browser({ externalHosts: ['https://sso.test'] })], /externalHosts.1: Use a host/],
  [[browser({ steps: [{ click: 'Go' }, { open: 'file:///x' }] })], /steps.2: Use a path on/],
  [[browser({ steps: [{ click: 'Go', waitFor: 'Hello' }] })], /steps.1: Give each step one of/],
  [[browser({ steps: [{ fill: 'Key' }] })], /either "with" or "value"/],
  [[browser({ steps: [{ click: 'Key', value: SECRET }] })], /Only fill takes/],
  [[browser({ steps: [{ fill: 'Shop', value: 'eu' }] })], /add "secret": false/],
  [[browser({ steps: [{ fill: 'Code', with: 'code' }] })], /Needs the entry's totp/],
  [[browser({ others: [browser({ target: undefined, label: 'bob' })] })], /repeats an earlier account/],
])('refuses %j, and quotes no secret', async (content, reason) => {
  const { name, message } = await read(content).catch((error) => error);
  expect([name, message]).toEqual(['SettingError', expect.stringMatching(reason)]);
  expect(message).not.toContain(SECRET);
});

it('warns of a file that anybody can read, and of a password that is a word', async () => {
  const warningsOf = async (path) => warningsAbout(path, await readAuthFile(path));
  expect(await warningsOf(await write([login()]))).toEqual([]);
  expect(await warningsOf(await write([login({ password: 'admin' })], 0o644))).toEqual([
    expect.stringContaining('chmod 600'),
    expect.stringContaining('ordinary word'),
  ]);
});
