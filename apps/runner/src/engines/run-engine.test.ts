import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_BATCH_BYTES } from '@sortie/contracts';
import { afterEach, describe, expect, it, jest } from '@jest/globals';
import { eventually, isRunning } from '../test-support/processes.js';
import { titlesIn, told, useRig } from '../test-support/rig.js';
import { RUNNER_TOKEN } from '../test-support/stand-in-server.js';

const rig = useRig();
const failure = (reason) => ({ outcome: 'failed', error: expect.stringMatching(reason) });

afterEach(() => jest.restoreAllMocks());

describe('an engine', () => {
  it('runs from a private copy, in a clean environment', async () => {
    const { PATH } = process.env;
    jest.replaceProperty(process, 'env', { PATH, TZ: 'UTC', SVC_RUNNER_TOKEN: RUNNER_TOKEN, OTHER: 'x' });
    const record = await rig.run(`
      tell({ env: process.env, file: process.argv[1], mode: fs.statSync('.').mode & 0o777 });
    `);
    await record.finished();

    const { env, file, mode } = await told(record);
    // macOS adds a variable of its own to every process.
    delete env.__CF_USER_TEXT_ENCODING;
    expect(env).toEqual({ PATH, TZ: 'UTC', HOME: env.TMPDIR, TMPDIR: expect.any(String) });
    expect(file.startsWith(env.HOME)).toBe(true);
    expect(mode).toBe(0o700);
    expect(existsSync(env.HOME)).toBe(false);
  });

  it.each([
    ['', process.execPath],
    ['off', undefined],
  ])('with SVC_RUNNER_BROWSER=%s is given the browser %s', async (SVC_RUNNER_BROWSER, path) => {
    jest.replaceProperty(process, 'env', {
      SVC_CHROMIUM_PATH: process.execPath,
      SVC_CHROMIUM_SANDBOX: 'off',
    });
    const env = await told(await rig.run('tell(process.env);', {}, { SVC_RUNNER_BROWSER }));
    expect([env.SVC_CHROMIUM_PATH, env.SVC_CHROMIUM_SANDBOX]).toEqual([path, 'off']);
  });

  it('can be any executable, and need not read its job', async () => {
    const file = await rig.writeEngine('engine', `#!/bin/sh\necho '{"type":"progress","percent":50}'`);
    const record = await rig.offerFile(file, { rules: { seedUrls: ['/'.repeat(500_000)] } });
    await rig.start();

    expect(await record.finished()).toEqual({ outcome: 'completed' });
    expect(record.events('progress')).toEqual([{ type: 'progress', percent: 50 }]);
  });

  it('is found although another engine file has gone', async () => {
    await rm(await rig.writeEngine('gone.js', ''));
    const record = await rig.run('');
    expect(await record.finished()).toEqual({ outcome: 'completed' });
  });

  it('leaves no child running after a clean exit', async () => {
    const record = await rig.run(`
      const child = spawn('sleep', ['60'], { stdio: 'inherit' });
      child.unref();
      tell(child.pid);
    `);

    expect(await record.finished()).toEqual({ outcome: 'completed' });
    const pid = await told(record);
    await eventually(() => !isRunning(pid));
  });
});

describe('a broken engine fails its scan, and what came before is kept', () => {
  it.each([
    [
      'crashes',
      `console.error('x'.repeat(50_000), 'Out of cheese'); process.exitCode = 3;`,
      /^The engine exited with code 3\..*Out of cheese$/s,
    ],
    ['is killed in mid-line', `fs.writeSync(1, '{"ty'); process.kill(process.pid, 'SIGKILL');`, /by SIGKILL/],
    ['prints a banner', `console.log('\\nWelcome!'); hang();`, /^Line 3 .* is not JSON: "Welcome!"/],
    ['ends in mid-line', `process.stdout.write('{"ty');`, /^Line 2 .* is not JSON/],
    [
      'reports an invalid finding',
      `find('Bad', { severity: 'dire' }); hang();`,
      /^Line 2 .*finding\.severity/,
    ],
    [
      'never ends a line',
      `process.stdout.write('x'.repeat(${MAX_BATCH_BYTES})); hang();`,
      /^Line 2 .* too long/,
    ],
    [
      'floods with results',
      `const flood = () => process.stdout.write('{"type":"coverage","rules":[{"ruleId":"r"}],"urls":[]}'.padEnd(60_000) + '\\n', flood); flood();`,
      /flooded its output with over 5 MiB.*SVC_RUNNER_MAX_OUTPUT_MIB/,
    ],
    ['floods with nothing', `console.log('\\n'.repeat(600_000)); hang();`, /over 500000 lines that hold no/],
    [
      'floods with secrets',
      `for (let n = 0; n < 20; n++) emit({ type: 'secret', value: 'x'.repeat(16_000) }); hang();`,
      /flooded .* characters of secrets/,
    ],
    [
      'is cut off within a secret',
      `console.log('{"type":"secret","value":"Zq81');`,
      /^(?!.*Zq81).*is not JSON/,
    ],
    ['nests without end', `console.log('['.repeat(5000) + ']'.repeat(5000));`, /^Line 2 .*not a valid event/],
  ])('when it %s', async (_, script, reason) => {
    const record = await rig.run(`find('Kept'); ${script}`, {}, { SVC_RUNNER_MAX_OUTPUT_MIB: '5' });

    expect(await record.finished()).toEqual(failure(reason));
    expect(titlesIn(record)).toEqual(['Kept']);
  });

  it('and no scan beside it', async () => {
    const gate = join(rig.directory, 'gate');
    const healthy = await rig.offer(`
      const timer = setInterval(() => fs.existsSync(${JSON.stringify(gate)}) && (clearInterval(timer), find('Fine')), 20);
    `);
    const broken = [
      await rig.offer(`process.kill(0, 'SIGKILL');`),
      await rig.offer(`process.stdout.write(Buffer.alloc(100_000, 0xfe));`),
      await rig.offer('for (;;);', { rules: { maxMinutes: 0.005 } }),
    ];
    await rig.start({ concurrency: 4 });

    for (const record of broken)
      expect(await record.finished()).toEqual(failure(/SIGKILL|not JSON|time limit/));
    await rig.writeEngine('gate', '');
    expect(await healthy.finished()).toEqual({ outcome: 'completed' });
  });

  it('when it cannot be started', async () => {
    const record = await rig.offerFile(await rig.writeEngine('engine', '#!/no/such/interpreter\n'));
    await rig.start();
    expect(await record.finished()).toEqual(failure(/could not be started/));
  });

  it('when a process outside its group holds its output open', async () => {
    const record = await rig.run(`
      const child = spawn('sleep', ['60'], { stdio: 'inherit', detached: true });
      child.unref();
      tell(child.pid);
    `);
    const pid = await told(record);
    try {
      expect(await record.finished()).toEqual(failure(/outside its group/));
    } finally {
      process.kill(pid);
    }
  });
});
