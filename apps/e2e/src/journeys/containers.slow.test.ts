import { writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { MEMBER_SECRETS } from '@sortie/demo-target';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { eventually, makeTestFolder } from '@sortie/testing';
import { containersOf, installStandIn } from './support/containers.js';
import { usePlatform } from '@sortie/harness/platform';
import { SLOW, useRealRunner } from '../support/real-runner.js';

// On a stand-in, unless SORTIE_TEST_IMAGE names the built-in engine's image in a registry, as name@digest.
const { SORTIE_TEST_IMAGE: REAL_IMAGE, SORTIE_TEST_CONTAINER_ENGINE: REAL_ENGINE = 'docker' } = process.env;

const imageOf = (name, digit) => `registry.test/${name}@sha256:${digit.repeat(64)}`;
const IMAGE = REAL_IMAGE ?? imageOf('team/built-in', '1');
const OTHERS = {
  stubborn: imageOf('team/stubborn', '2'),
  greedy: imageOf('team/greedy', '3'),
  missing: imageOf('team/missing', '4'),
  foreign: imageOf('other/built-in', '1'),
};

const [SVC_SCAN_IMAGE_REF, SVC_SCAN_IMAGE_DIGEST] = IMAGE.split('@');
const platform = usePlatform({
  SVC_SCAN_IMAGE_REF,
  SVC_SCAN_IMAGE_DIGEST,
  SVC_SCAN_ENGINES: JSON.stringify(OTHERS),
});
const lab = useRealRunner(platform);

const folder = await makeTestFolder();
afterAll(() => rm(folder, { recursive: true }));
function engineFile(name, script) {
  writeFileSync(join(folder, name), script);
  return join(folder, name);
}
const REGISTRY = {
  [IMAGE]: ENGINE_FILE,
  [OTHERS.foreign]: ENGINE_FILE,
  [OTHERS.greedy]: engineFile('greedy.js', `process.kill(process.pid, 'SIGKILL');`),
  [OTHERS.stubborn]: engineFile(
    'stubborn.js',
    `process.on('SIGTERM', () => {}); console.log('{"type":"progress","percent":5}'); setTimeout(() => {}, 60_000);`,
  ),
};

function useContainerEngine(name) {
  const standIn = REAL_IMAGE ? undefined : installStandIn(name, lab.folder, REGISTRY);
  const { PATH } = standIn ?? process.env;
  Object.assign(lab.settings, {
    PATH,
    SVC_RUNNER_CONTAINER_ENGINE: name,
    SVC_RUNNER_ALLOWED_IMAGES: `${IMAGE},registry.test/team/*`,
  });
  return { ...standIn, containers: () => containersOf(name, PATH) };
}

test.each(REAL_IMAGE ? [REAL_ENGINE] : ['docker', 'podman'])(
  '%s scans a localhost target behind its login, with secrets on standard input only',
  async (name) => {
    const engine = useContainerEngine(name);
    await lab.setLogins([{ target: lab.demo.url, type: 'bearer', token: MEMBER_SECRETS.bearerToken }]);
    lab.start({ SVC_RUNNER_MODEL_PROVIDER: 'acme', SVC_RUNNER_MODEL_API_KEY: 'sk-7Hq2Lm9Xw4' });

    const scan = await lab.scanUntil('completed', await lab.newTarget());

    const urls = (await lab.account.scanFindings(scan.id)).map(({ affectedUrl }) => affectedUrl);
    expect(urls).toContainEqual(expect.stringContaining(`${lab.demo.url}/members/notes`));
    expect((await lab.account.api.runners.list()).runners).toMatchObject([
      { containerEngine: name, providerState: { modelProvider: 'acme' } },
    ]);
    expect(engine.containers()).toEqual([]);
    for (const secret of [MEMBER_SECRETS.bearerToken, 'sk-7Hq2Lm9Xw4', lab.settings.SVC_RUNNER_TOKEN]) {
      expect(JSON.stringify(engine.calls?.() ?? [])).not.toContain(secret);
    }
  },
);

test('no container outlasts a cancel, or a runner that is killed', async () => {
  const engine = useContainerEngine(REAL_ENGINE);
  const runner = lab.start();
  const target = await lab.newTarget(SLOW);
  const untilRunning = (count) => eventually(() => expect(engine.containers()).toHaveLength(count));

  const { id } = await lab.scanUntil('running', target, { engine: REAL_IMAGE ? undefined : 'stubborn' });
  await untilRunning(1);
  await lab.account.api.scans.cancel({ id });
  await untilRunning(0);

  await lab.scanUntil('running', target);
  await untilRunning(1);
  await runner.stop('SIGKILL');
  await untilRunning(0);
});

(REAL_IMAGE ? describe.skip : describe)('on the stand-in', () => {
  test('an image that is refused, missing or killed fails its scan with the reason', async () => {
    const engine = useContainerEngine('docker');
    lab.start({ SVC_RUNNER_CONTAINER_MEMORY_MIB: '300' });
    const target = await lab.newTarget();
    const errorOf = async (status, name) => (await lab.scanUntil(status, target, { engine: name })).error;

    expect(await errorOf('preflight_failed', 'foreign')).toMatch(/other.built-in.*SVC_RUNNER_ALLOWED_IMAGES/);
    expect(await errorOf('preflight_failed', 'missing')).toMatch(/could not be pulled \(manifest unknown\)/);
    expect(await errorOf('failed', 'greedy')).toMatch(/code 137.*limit of 300 MiB/);
    expect(JSON.stringify(engine.calls())).not.toContain(OTHERS.foreign);
  });

  test("a start removes a dead runner's container, and not a living one's", async () => {
    const engine = useContainerEngine('docker');
    const first = lab.start();
    const { id } = await lab.scanUntil('running', await lab.newTarget(), { engine: 'stubborn' });
    await eventually(async () => expect((await lab.account.scan(id)).progress).toBe(5));

    const second = lab.start();
    await second.untilSaid('The runner is online');
    await second.stop();
    expect(engine.containers()).toHaveLength(1);

    // With the daemon away, the watchdog cannot remove it.
    engine.setDown(true);
    await first.stop('SIGKILL');
    await eventually(() => expect(engine.calls().at(-1).command).toBe('rm'));
    expect(await lab.start().ended).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('cannot use docker'),
    });
    engine.setDown(false);
    expect(engine.containers()).toHaveLength(1);

    await lab.start().untilSaid('Removed a container');
    expect(engine.containers()).toEqual([]);
    expect((await lab.account.untilStatus(id, 'failed')).error).toMatch(/runner died/);
  });
});
