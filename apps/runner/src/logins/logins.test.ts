import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from '@jest/globals';
import { told, useRig } from '../test-support/rig.js';

const rig = useRig();
const TOKEN = 'Zq81+xT5/nWp3k&Ld9<';

async function runWith(entry, script, { overrides, env } = {}) {
  const SVC_RUNNER_AUTH_FILE = join(rig.directory, 'auth.json');
  const target = `127.0.0.1:${rig.target.address().port}`;
  await writeFile(SVC_RUNNER_AUTH_FILE, JSON.stringify([{ target, label: 'ada', ...entry }]), {
    mode: 0o600,
  });
  const record = await rig.run(script, overrides, { SVC_RUNNER_AUTH_FILE, ...env });
  await record.finished();
  return record;
}
const bearer = { type: 'bearer', token: TOKEN };

it('masks every secret that an engine is given or names, wherever it lets one out', async () => {
  const env = { SVC_RUNNER_MODEL_PROVIDER: 'acme', SVC_RUNNER_MODEL_API_KEY: 'sk-7Hq2Lm9Xw4' };
  const record = await runWith(
    bearer,
    `emit({ type: 'secret', value: 'sess-91Kd3Vb7' });
     const all = [job.credentials.headers.authorization, job.model.apiKey, 'sess-91Kd3Vb7'].join(' ');
     find(all, { affectedUrl: job.target.scanUrl + '?' + encodeURIComponent(all), reproduction: [btoa(job.model.apiKey)], ruleId: all });
     console.error(all);
     process.exitCode = 1;`,
    { env },
  );

  const masked = 'Bearer [redacted] [redacted] [redacted]';
  expect(record.events('finding')[0].finding).toMatchObject({
    title: masked,
    ruleId: masked,
    affectedUrl: `${record.job.target.scanUrl}?${masked.replaceAll(' ', '%20')}`,
    reproduction: ['[redacted]'],
  });
  expect(record.finish.error).toContain(masked);
  expect(JSON.stringify([rig.server.requests, rig.logs])).not.toMatch(/Zq81|7Hq2|91Kd/);
});

it("lets a password that is a word change neither a finding's identity nor the target's origin", async () => {
  for (const password of ['finding', 'http']) {
    const script = `find('A finding', { ruleId: 'finding-http', parameter: 'finding' });`;
    const record = await runWith({ type: 'basic', username: 'ada', password }, script);
    const { scanUrl: affectedUrl } = record.job.target;
    expect(record.events('finding')[0].finding).toMatchObject({
      ruleId: 'finding-http',
      parameter: 'finding',
      affectedUrl,
    });
    await rig.runner.stop();
  }
});

it('takes results to be under the login, unless the engine says that they are not', async () => {
  const record = await runWith(
    bearer,
    `for (const login of [undefined, '']) {
       emit({ type: 'finding', login, finding: { title: 'T', severity: 'low', affectedUrl: '/' } });
       emit({ type: 'coverage', login, rules: [{ ruleId: 'r' }], urls: ['/'] });
     }`,
    { overrides: { rules: { requireLogin: true } } },
  );
  expect(record.events().map(({ type, login }) => `${type}:${login}`)).toEqual([
    'status:ada',
    'finding:ada',
    'coverage:ada',
    'finding:',
    'coverage:',
  ]);
});

it("gives another target nothing, and adds an entry's own excluded paths to its own", async () => {
  const other = await runWith({ ...bearer, target: '127.0.0.1:1' }, 'tell(Object.keys(job));');
  expect(await told(other)).not.toContain('credentials');
  await rig.runner.stop();

  const overrides = { rules: { excludePaths: ['/a'] } };
  const own = await runWith({ ...bearer, excludePaths: ['/b'] }, 'tell(job.rules.excludePaths);', {
    overrides,
  });
  expect(await told(own)).toEqual(['/a', '/b']);
});

it("hands the engine an entry's others, masks their secrets, and excludes what they exclude", async () => {
  const others = [{ label: 'bob', type: 'api_key', key: 'bob-4Rt7Yu1p', excludePaths: ['/b'] }];
  const record = await runWith(
    { ...bearer, others },
    'tell([job.otherCredentials.map(({ label, headers }) => [label, headers]), job.rules.excludePaths]);',
  );
  expect(await told(record)).toEqual([[['bob', { 'x-api-key': '[redacted]' }]], ['/b']]);
});

it('fails a scan rather than run it anonymously, once the file has gone bad', async () => {
  await runWith(bearer, '');
  await writeFile(join(rig.directory, 'auth.json'), '[');
  expect(await (await rig.offer('')).finished()).toEqual({
    outcome: 'preflight_failed',
    error: expect.stringContaining('SVC_RUNNER_AUTH_FILE has become unusable'),
  });
});
