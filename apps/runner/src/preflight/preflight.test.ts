import { describe, expect, it } from '@jest/globals';
import { told, useRig } from '../test-support/rig.js';

const rig = useRig();

describe('a job that fails its preflight', () => {
  it.each([
    ['has a digest of no local engine', { imageDigest: `sha256:${'0'.repeat(64)}` }, /Wrong engine digest/],
    ['is public but on loopback', { target: { visibility: 'public' } }, /out of scope.*loopback.*public/],
    ['is not on the web', { target: { scanUrl: 'not a URL' } }, /out of scope.*http or https/],
    [
      'is no longer authorised',
      { rules: { authorization: { by: 'Ada', expiresAt: '2020-01-01T00:00:00.000Z' } } },
      /authorization.*expired at 2020-01-01/,
    ],
    [
      'is outside its testing windows',
      {
        rules: {
          testingWindows: [{ days: [(new Date().getUTCDay() + 3) % 7], start: '01:00', end: '02:00' }],
        },
      },
      /testing windows are closed until .*T01:00/,
    ],
    ['is not on the allow-list', {}, /not in this runner's/, { SVC_RUNNER_ALLOWED_TARGETS: '127.0.0.1:1' }],
    ['needs a login', { rules: { requireLogin: true } }, /requires a login/],
    [
      'breaks the schema',
      { target: { visibility: 'anywhere' } },
      /cannot read this job \(target\.visibility/,
    ],
  ])('says so, and never touches the target, if it %s', async (...[, overrides, reason, env]) => {
    const record = await rig.run(`find('Ran');`, overrides, env);

    expect(await record.finished()).toEqual({
      outcome: 'preflight_failed',
      error: expect.stringMatching(reason),
    });
    expect(record.events()).toEqual([]);
    expect(rig.targetConnections).toBe(0);
  });

  it('says so if the target is down', async () => {
    const record = await rig.offer(`find('Ran');`);
    rig.target.close();
    await rig.start();

    expect(await record.finished()).toEqual({
      outcome: 'preflight_failed',
      error: expect.stringMatching(/unreachable.*ECONNREFUSED/),
    });
  });

  it('never runs the file that imageRef names, even if its digest is right', async () => {
    const record = await rig.offer(`find('Ran');`);
    await rig.start({ engineFiles: [] });

    expect((await record.finished()).error).toMatch(/Wrong engine digest.*it has none/);
  });
});

it('runs a job whose authorization is still in force', async () => {
  const authorization = { by: 'Ada', expiresAt: '2999-01-01T00:00:00.000Z' };
  const record = await rig.run('', { rules: { authorization, requireLogin: false } });
  expect(await record.finished()).toEqual({ outcome: 'completed' });
});

it('stops a scan when its authorization ends, and tells the engine how long it has', async () => {
  const record = await rig.offer('tell(job.rules.maxMinutes); hang();');
  await rig.start();
  expect(await told(record)).toBe(60);

  const authorization = { by: 'Ada', expiresAt: new Date(Date.now() + 1500).toISOString() };
  const expiring = await rig.offer('tell(job.rules.maxMinutes); hang();', { rules: { authorization } });
  // On a slow machine it has already ended by the preflight.
  expect((await expiring.finished()).error).toMatch(/authorization .* expired/);
  for (const { content } of expiring.events('message')) expect(Number(content)).toBeLessThan(0.03);
});

it.each([
  [{ maxRequestsPerSecond: 500 }, '40', 40],
  [{ maxRequestsPerSecond: 2 }, '40', 2],
  [{}, '40', 25],
  [{}, '0.5', 0.5],
])("under the rules %j, the runner's own limit of %s gives a rate of %d", async (rules, limit, rate) => {
  const record = await rig.run('tell(job.rules);', { rules }, { SVC_RUNNER_MAX_REQUESTS_PER_SECOND: limit });
  expect((await told(record)).maxRequestsPerSecond).toBe(rate);
});

it('points no engine at another origin or an excluded path', async () => {
  const elsewhere = 'http://other.invalid/';
  const rules = {
    seedUrls: ['/shop', '/admin/x', elsewhere],
    openApiUrl: elsewhere,
    excludePaths: ['/admin'],
  };
  const record = await rig.run('tell(job.rules);', { rules });
  expect(await told(record)).toEqual({ maxMinutes: 60, seedUrls: ['/shop'], excludePaths: ['/admin'] });
});

it('lets the browser read from no host that its own list leaves out', async () => {
  const listed = ['cdn.test', 'cdn.test:8443', 'a.assets.test', '*.assets.test', 'fonts.test:443'];
  const rules = { externalHosts: [...listed, 'fonts.test', 'other.test', '*.cdn.test'] };
  const SVC_RUNNER_ALLOWED_TARGETS = '127.0.0.0/8, cdn.test, *.assets.test, fonts.test:443';
  const record = await rig.run('tell(job.rules);', { rules }, { SVC_RUNNER_ALLOWED_TARGETS });
  expect((await told(record)).externalHosts).toEqual(listed);
  expect(record.events('warning')).toMatchObject([
    { message: expect.stringMatching(/: fonts.test, other.test, \*.cdn.test$/) },
  ]);
});

it.each([
  ['allow', { by: 'Ada' }, undefined],
  ['', { by: 'Ada' }, /SVC_RUNNER_ACTIVE_TESTING=allow/],
  ['allow', undefined, /no rules.authorization/],
])(
  'with the setting %j and the authorization %j, active testing warns %s',
  async (setting, authorization, warning) => {
    const rules = { activeTesting: true, authorization };
    const record = await rig.run('tell(job.rules);', { rules }, { SVC_RUNNER_ACTIVE_TESTING: setting });

    expect((await told(record)).activeTesting).toBe(warning ? undefined : true);
    expect(record.events('warning')).toMatchObject(
      warning ? [{ code: 'active_testing_refused', message: expect.stringMatching(warning) }] : [],
    );
  },
);
