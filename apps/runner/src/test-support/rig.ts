import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach } from '@jest/globals';
import { digestOfFile, readRunnerSettings, startRunner } from '../index.js';
import { RUNNER_TOKEN, startStandInServer } from './stand-in-server.js';

/** What every test engine can use. `tell` passes a value to the test, which reads it with `told`. */
const ENGINE_PRELUDE = `
  import { spawn } from 'node:child_process';
  import fs from 'node:fs';
  const job = JSON.parse(fs.readFileSync(0, 'utf8'));
  const emit = (event) => console.log(JSON.stringify(event));
  const tell = (value) => emit({ type: 'message', agent: 'test', kind: 'thought', content: JSON.stringify(value) });
  const find = (title, more) =>
    emit({ type: 'finding', finding: { title, severity: 'low', affectedUrl: job.target.scanUrl, ...more } });
  const hang = () => setTimeout(() => {}, 60_000);
`;

export async function told(record) {
  await record.untilEvent('message');
  return JSON.parse(record.events('message')[0].content);
}

export const titlesIn = (record) => record.events('finding').map(({ finding }) => finding.title);

/** Gives each test a server, a target that only counts connections, and ways to run engines against them. */
export function useRig() {
  const rig = {
    async writeEngine(name, content) {
      const file = join(rig.directory, name);
      await writeFile(file, content);
      rig.engineFiles.push(file);
      return file;
    },

    async offerFile(file, { target, rules, ...overrides } = {}) {
      return rig.server.offer({
        id: randomUUID(),
        scanId: randomUUID(),
        attempt: 1,
        target: {
          id: randomUUID(),
          domain: 'app',
          scanUrl: `http://127.0.0.1:${rig.target.address().port}/`,
          visibility: 'localhost',
          network: 'default',
          ...target,
        },
        engine: 'test',
        imageRef: file,
        imageDigest: await digestOfFile(file),
        modelPreset: 'medium',
        rules: { maxMinutes: 60, ...rules },
        isRetest: false,
        ...overrides,
      });
    },

    async offer(script, overrides) {
      return rig.offerFile(await rig.writeEngine(`${randomUUID()}.mjs`, ENGINE_PRELUDE + script), overrides);
    },

    envWith: (env) => ({ SVC_RUNNER_SPOOL_DIR: rig.spoolDir, SVC_RUNNER_BROWSER: 'off', ...env }),

    async start({ env, engineFiles = rig.engineFiles, ...options } = {}) {
      const keep = (level) => (fields, message) => rig.logs.push({ level, message, ...fields });
      rig.runner = await startRunner({
        baseUrl: rig.server.url,
        token: RUNNER_TOKEN,
        settings: { ...readRunnerSettings(rig.envWith(env)), engineFiles },
        log: { info: keep('info'), warn: keep('warn'), error: keep('error') },
        ...options,
      });
      return rig.runner;
    },

    /** Offers one job to a new runner. */
    async run(script, overrides, env) {
      const record = await rig.offer(script, overrides);
      await rig.start({ env });
      return record;
    },
  };

  beforeEach(async () => {
    Object.assign(rig, { engineFiles: [], logs: [], targetConnections: 0, runner: undefined });
    rig.directory = await mkdtemp(join(tmpdir(), 'sortie-runner-test-'));
    rig.spoolDir = join(rig.directory, 'spool');
    rig.server = await startStandInServer();
    rig.target = createServer((socket) => {
      rig.targetConnections += 1;
      socket.destroy();
    });
    await once(rig.target.listen(0, '127.0.0.1'), 'listening');
  });

  afterEach(async () => {
    await rig.runner?.stop();
    await rig.server.close();
    rig.target.close();
    await rm(rig.directory, { recursive: true });
  });

  return rig;
}
