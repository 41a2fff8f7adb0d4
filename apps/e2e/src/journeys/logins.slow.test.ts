import { expect, test } from '@jest/globals';
import { MEMBER_PATHS, MEMBER_SECRETS, memberLoginsAt, startDemoTarget, TRADERS } from '@sortie/demo-target';
import { digestOfFile } from '@sortie/runner';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { usePlatform } from '@sortie/harness/platform';
import { FAST, useRealRunner } from '../support/real-runner.js';
import { recordEverything, traceOf } from '../support/secret-search.js';

// The built `sortie runner` and the built-in engine, behind each kind of login to the demo.

const PROVIDER_KEY = 'sk-7Hq2Lm9Xw4Tb6Rc1';
const platform = usePlatform(async () => ({
  SVC_SCAN_IMAGE_DIGEST: await digestOfFile(ENGINE_FILE),
  SVC_LOG_LEVEL: 'debug',
}));
const lab = useRealRunner(platform);

/** Entries as a person would write them, by their labels. */
function entries() {
  const { bearer, basic, cookie, apiKeyInHeader, apiKeyInQuery, header, form, json, check } = memberLoginsAt(
    lab.demo.url,
  );
  const user = { type: 'login', usernameField: 'email', ...basic, check };
  const kinds = {
    bearer: { type: 'bearer', ...bearer },
    basic: { type: 'basic', ...basic },
    cookie: { type: 'cookie', cookies: { [cookie.name]: cookie.value }, check },
    'key in a header': { type: 'api_key', key: apiKeyInHeader.value },
    'key in the query': { type: 'api_key', in: 'query', name: apiKeyInQuery.name, key: apiKeyInQuery.value },
    header: { type: 'header', headers: { [header.name]: header.value } },
    form: { ...user, url: MEMBER_PATHS.formLogin, csrfField: form.csrfField },
    json: { ...user, url: MEMBER_PATHS.jsonLogin, format: 'json', tokenField: json.tokenField },
  };
  return Object.fromEntries(
    Object.entries(kinds).map(([label, entry]) => [label, { target: lab.demo.url, label, ...entry }]),
  );
}

const isBehindLogin = (url) => /\/members\/(notes|files)/.test(url);
const foundBehindLogin = async ({ id }) =>
  (await lab.account.scanFindings(id)).filter(({ affectedUrl }) => isBehindLogin(affectedUrl));
const statesBehindLogin = async (target) =>
  (await lab.account.targetFindings(target.id))
    .filter(({ affectedEndpoint }) => isBehindLogin(affectedEndpoint))
    .map(({ userStatus, lifecycle }) => `${userStatus}/${lifecycle.presence}`);

test('each kind of login finds what an anonymous scan does not, and no secret leaves the runner', async () => {
  await lab.setLogins([]);
  const recording = await recordEverything(platform, lab.settings.SVC_RUNNER_SPOOL_DIR);
  const runner = lab.start({ SVC_RUNNER_MODEL_PROVIDER: 'acme', SVC_RUNNER_MODEL_API_KEY: PROVIDER_KEY });
  const target = await lab.newTarget();
  let places;
  try {
    const anonymous = await lab.scanUntil('completed', target);
    expect([anonymous.login, await foundBehindLogin(anonymous)]).toEqual([null, []]);

    for (const entry of Object.values(entries())) {
      await lab.setLogins([entry]);
      const scan = await lab.scanUntil('completed', target);
      expect(scan.login).toBe(entry.label);
      expect(scan.warnings.map(({ code }) => code)).not.toContain('login_lost');
      // The listing's heading echoes the credentials.
      expect(await foundBehindLogin(scan)).toMatchObject([
        { title: expect.stringContaining('unescaped') },
        { evidence: expect.stringContaining('[redacted]') },
      ]);
    }
  } finally {
    places = await recording.stop();
  }

  const { stdout, stderr } = await runner.stop();
  const secrets = [...Object.values(MEMBER_SECRETS), ...lab.demo.members.issued, PROVIDER_KEY];
  for (const [place, text] of Object.entries({ ...places, runnerLog: stdout + stderr })) {
    const traces = secrets
      .map((secret) => text.search(traceOf(secret)))
      .flatMap((at) => (at === -1 ? [] : text.slice(Math.max(at - 150, 0), at + 100)));
    expect({ place, isEmpty: text.length < 100, traces }).toEqual({ place, isEmpty: false, traces: [] });
  }
  for (const place of ['databases', 'nats', 'spool']) expect(places[place]).toContain('[redacted]');
  // The search does find them where they are.
  const sent = JSON.stringify(lab.demo.members.requests);
  for (const secret of Object.values(MEMBER_SECRETS)) expect(sent).toMatch(traceOf(secret));
  expect(lab.demo.members.requests.filter(({ path }) => MEMBER_PATHS.logouts.includes(path))).toEqual([]);
}, 120_000);

test('only a scan that kept the same login closes what was found behind it', async () => {
  const { members } = lab.demo;
  const { form, cookie } = entries();
  await lab.setLogins([form]);
  lab.start();
  const target = await lab.newTarget();

  members.expireSessions({ afterRequests: 6, style: 'silent' });
  await lab.scanUntil('completed', target);
  expect(members.issued.length).toBeGreaterThan(1);
  expect(await statesBehindLogin(target)).toEqual(['open/present', 'open/present']);

  // To an anonymous visitor the pages now look gone, which is just how a fix would look.
  members.anonymousStyle = 'not-found';
  await lab.setLogins([]);
  await lab.scanUntil('completed', target);
  expect(await statesBehindLogin(target)).toEqual(['open/not_retested', 'open/not_retested']);

  await lab.setLogins([{ ...cookie, label: form.label }]);
  members.revokeKeys({ afterRequests: 3 });
  const { warnings } = await lab.scanUntil('completed', target);
  expect(warnings.map(({ code }) => code)).toContain('login_lost');
  expect(await statesBehindLogin(target)).toEqual(['open/not_retested', 'open/not_retested']);

  await lab.setLogins([form]);
  for (const weakness of ['members-unescaped-reflection', 'members-directory-listing'])
    lab.demo.setWeakness(weakness, false);
  await lab.scanUntil('completed', target);
  expect(await statesBehindLogin(target)).toEqual(['fixed/verified_fixed', 'fixed/verified_fixed']);
});

test('only a scan with both identities closes what one could read of the other', async () => {
  const demo = await startDemoTarget({ areas: ['trade'] });
  const loginOf = (label) => ({
    label,
    type: 'bearer',
    token: TRADERS[label].token,
    check: { url: '/trade/me' },
  });
  const target = await lab.account.newTarget({ domain: `${demo.url}/trade/`, rules: FAST });
  const stateAfterScanWith = async (other) => {
    await lab.setLogins([{ target: demo.url, ...loginOf('ines'), others: [loginOf(other)] }]);
    await lab.scanUntil('completed', target);
    return (await lab.account.targetFindings(target.id))
      .filter(({ matchedOn }) => matchedOn.rule === 'record-open-to-other-users')
      .map(({ lifecycle }) => lifecycle.presence);
  };
  try {
    await lab.setLogins([]);
    lab.start();
    expect(await stateAfterScanWith('omar')).toEqual(['present']);
    demo.setWeakness('record-open-to-other-users', false);
    expect(await stateAfterScanWith('petra')).toEqual(['not_retested']);
    expect(await stateAfterScanWith('omar')).toEqual(['verified_fixed']);
  } finally {
    await demo.close();
  }
});

test('a login that is missing or does not work fails the preflight, and says why', async () => {
  const { form, cookie } = entries();
  await lab.setLogins([]);
  lab.start();
  const target = await lab.newTarget({ ...FAST, requireLogin: true });

  for (const [logins, reason] of [
    [
      [{ ...form, target: '127.0.0.1:1', check: { url: '/me' } }],
      /requires a login, and this runner has none/,
    ],
    [[{ ...form, password: 'Wr0ng-guess' }], /login "form" failed: .*members.(login|account)/],
    [[{ ...form, csrfField: 'nonce' }], /no field or cookie named nonce/],
    [[{ ...cookie, check: { url: '/' } }], /check passes without any login/],
    [[{ ...form, excludePaths: ['/members/login'] }], /excludePaths rule it out/],
  ]) {
    await lab.setLogins(logins);
    expect((await lab.scanUntil('preflight_failed', target)).error).toMatch(reason);
  }
});
