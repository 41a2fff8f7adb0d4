import { beforeEach, describe, expect, test } from '@jest/globals';
import { expectRefusal, race } from '@sortie/harness/client';
import { aRunnerState } from '@sortie/harness/factories';
import { usePlatform } from '@sortie/harness/platform';

const platform = usePlatform();
let account, runners;
beforeEach(async () => {
  account = await platform.newAccount();
  runners = account.api.runners;
});

const enroll = ({ token }, fields = {}) =>
  platform.client().runnerProtocol.enroll({ enrollmentToken: token, ...aRunnerState(fields) });

describe('enrolling', () => {
  test('makes a runner that is online, with the name and network of its token', async () => {
    const enrollment = await runners.createEnrollmentToken({ name: 'office-1', network: 'office' });
    const providerState = { modelProvider: 'local', embeddingProvider: 'local' };
    const { runner, token } = await enroll(enrollment, { providerState, fieldOfANewerRunner: true });

    expect([enrollment.token, token]).toEqual([
      expect.stringMatching(/^svce_/),
      expect.stringMatching(/^svcr_/),
    ]);
    expect(runner).toMatchObject({
      name: 'office-1',
      network: 'office',
      status: 'online',
      currentJobs: 0,
      providerState,
    });
    expect(runner.tokenPrefix).toBe(token.slice(0, 12));
    expect((await runners.list()).runners).toEqual([runner]);
  });

  test('works once for a token, even in a race', async () => {
    const enrollment = await runners.createEnrollmentToken();

    expect(await race(10, () => enroll(enrollment))).toEqual({ ok: 1, unauthorized: 9 });
    await expectRefusal(enroll(enrollment), 401, 'unauthorized');
    expect((await runners.list()).runners).toHaveLength(1);
  });

  test('works for 15 minutes', async () => {
    const [early, late] = [await runners.createEnrollmentToken(), await runners.createEnrollmentToken()];

    platform.clock.advance(14 * 60);
    await enroll(early);
    platform.clock.advance(60);
    await expectRefusal(enroll(late), 401, 'unauthorized');
  });

  test('never exceeds the limit in a race, and a refusal does not use up the token', async () => {
    await account.setLicense({ runnerLimit: 3 });
    const enrollments = await Promise.all(Array.from({ length: 10 }, () => runners.createEnrollmentToken()));

    expect(await race(10, (index) => enroll(enrollments[index]))).toEqual({ ok: 3, runner_limit: 7 });
    await expectRefusal(runners.createEnrollmentToken(), 402, 'runner_limit');
    await account.setLicense({ runnerLimit: 100 });
    expect(await race(10, (index) => enroll(enrollments[index]))).toEqual({ ok: 7, unauthorized: 3 });
  });
});

test('a runner goes offline after a silent minute, and a heartbeat brings it back with its new state', async () => {
  const runner = await account.newRunner();

  platform.clock.advance(61);
  expect(await runners.list()).toMatchObject({
    runners: [{ status: 'offline' }],
    readiness: { ready: false },
  });

  expect(await runner.heartbeat({ version: '2.0.0' })).toEqual({ intervalSeconds: 15, cancelJobIds: [] });
  expect(await runners.list()).toMatchObject({
    runners: [{ status: 'online', version: '2.0.0' }],
    readiness: { ready: true },
  });
});

describe('readiness', () => {
  test('selects the least busy runner', async () => {
    const { runner: busy, target } = await account.claimedJob();
    const idle = await account.newRunner();

    expect(await runners.readiness({ targetId: target.id })).toMatchObject({
      ready: true,
      blocker: null,
      visibility: 'public',
      visibilityOk: true,
      runnerOk: true,
      selectedRunnerId: idle.id,
      license: { canRegisterRunner: true, canStartSelfHostedScan: true },
      runners: [
        { id: busy.id, currentJobs: 1, configuredConcurrency: 2 },
        { id: idle.id, currentJobs: 0 },
      ],
    });
    expect((await runners.readiness({ runnerId: busy.id })).selectedRunnerId).toBe(busy.id);
  });

  test("respects the target's network and visibility, and says what is in the way", async () => {
    await account.newRunner();
    const { id: targetId } = await account.newTarget({ network: 'office' });

    expect(await runners.readiness({ targetId })).toMatchObject({
      ready: false,
      runnerOk: false,
      selectedRunnerId: null,
      runners: [],
      blocker: { code: 'no_runner', message: expect.stringContaining('"office"') },
    });
    await account.setLicense({ allowedTargetVisibilities: ['localhost'] });
    expect(await runners.readiness({ targetId })).toMatchObject({
      visibilityOk: false,
      blocker: { code: 'visibility_not_allowed' },
    });
  });
});
