import { rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { STAFF, startDemoTarget } from '@sortie/demo-target';
import { findChromium } from '@sortie/local-servers';
import { examineTarget } from '../doctor/examine-target.js';
import { readRunnerSettings } from '../index.js';
import { told, useRig } from '../test-support/rig.js';

const testWithBrowser = findChromium() ? test : test.skip;
const rig = useRig();
let provider, demo;

beforeEach(async () => {
  provider = await startDemoTarget({ areas: ['provider'] });
  demo = await startDemoTarget({ areas: ['staff'], providerUrl: provider.url });
});
afterEach(() => Promise.all([provider.close(), demo.close()]));

async function envFor(entry) {
  const SVC_RUNNER_AUTH_FILE = join(rig.directory, 'auth.json');
  const entries = [{ target: demo.url, type: 'browser', url: '/staff/', ...entry }];
  await writeFile(SVC_RUNNER_AUTH_FILE, JSON.stringify(entries), { mode: 0o600 });
  return { SVC_RUNNER_AUTH_FILE, SVC_RUNNER_BROWSER: 'on' };
}

async function doctor(entry, env) {
  const settings = readRunnerSettings({ ...(await envFor(entry)), ...env });
  const [, ...logins] = await examineTarget({ url: new URL(demo.url), visibility: 'localhost' }, settings);
  return logins;
}

/** Gives its mode. */
async function removeScreenshot({ message }) {
  const [, path] = /A screenshot is in (.+)$/.exec(message);
  const { mode } = await stat(path);
  await rm(dirname(path), { recursive: true });
  return mode & 0o777;
}

const throughProvider = { ...STAFF.ada, steps: [{ click: 'Continue with Leafpass' }] };

testWithBrowser(
  'an engine gets the sessions of a form with a code and of a provider, and leaks neither',
  async () => {
    const other = {
      ...throughProvider,
      type: 'browser',
      label: 'ada',
      url: '/staff/',
      externalHosts: [new URL(provider.url).host],
    };
    const record = await rig.run(
      `tell(await Promise.all([job.credentials, ...job.otherCredentials].map(async ({ check, headers, storage }) =>
       [await (await fetch(check.url, { headers })).json(), headers.authorization, storage.local])));`,
      { target: { scanUrl: demo.url } },
      await envFor({ ...STAFF.grace, others: [other] }),
    );
    const masked = ['Bearer [redacted]', { 'fernleaf-staff': '{"accessToken":"[redacted]"}' }];
    await record.finished();
    expect(await told(record)).toEqual(
      [STAFF.grace, STAFF.ada].map(({ username }) => [{ username }, ...masked]),
    );
  },
);

testWithBrowser('a wrong password is sent once, and the doctor keeps a private screenshot', async () => {
  const steps = [
    { fill: 'email', with: 'username' },
    { fill: '[type=password]', value: 'wrong horse' },
    { click: '#room button' },
  ];
  const [login] = await doctor({ username: 'ada', steps });
  expect(await removeScreenshot(login)).toBe(0o600);
  expect(login.message).toMatch(/still shown.*\/staff\/api\/session answered 401/);
  expect(demo.log.filter(({ method }) => method === 'POST')).toHaveLength(1);
});

test('without a browser, the error says so', async () => {
  expect(await doctor(STAFF.ada, { SVC_RUNNER_BROWSER: 'off' })).toMatchObject([
    { status: 'failed', message: expect.stringContaining('takes a browser, and the runner has none') },
  ]);
});
