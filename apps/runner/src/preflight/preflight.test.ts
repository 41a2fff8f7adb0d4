import { describe, expect, it } from '@jest/globals';
import { useRig } from '../test-support/rig.js';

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
    ['needs a login', { rules: { requireLogin: true } }, /requires a login/],
    [
      'breaks the schema',
      { target: { visibility: 'anywhere' } },
      /cannot read this job \(target\.visibility/,
    ],
  ])('says so, and never touches the target, if it %s', async (_, overrides, reason) => {
    const record = await rig.run(`find('Ran');`, overrides);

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
