import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { afterAll, expect, it } from '@jest/globals';
import { sortie, unauthorized, withServer } from '../test-support/sortie.js';

const SOME_FILE = fileURLToPath(import.meta.url);
// The default spool may hold what another runner on this machine has left.
const SPOOL = mkdtempSync(join(tmpdir(), 'sortie-test-spool-'));
afterAll(() => rmSync(SPOOL, { recursive: true }));

const start = (env) =>
  sortie(['runner', 'start'], {
    env: { SVC_RUNNER_TOKEN: 'svcr_secret', SVC_RUNNER_SPOOL_DIR: SPOOL, ...env },
  });

const signalOnFirstClaim = (signal) => (request) => {
  if (request.url.endsWith('/heartbeat')) return [200, { intervalSeconds: 15, cancelJobIds: [] }];
  process.emit(signal);
};

it.each(['SIGINT', 'SIGTERM'])('logs JSON lines, and stops cleanly on %s', (signal) =>
  withServer(signalOnFirstClaim(signal), async (url, requests) => {
    const { exitCode, stdout, stderr } = await start({
      SVC_URL: url,
      SVC_RUNNER_CONCURRENCY: '3',
      SVC_RUNNER_ENGINE_FILES: ` ${SOME_FILE} ,`,
    });

    expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });
    expect(requests[0].headers.authorization).toBe('Bearer svcr_secret');
    expect(requests[0].body.configuredConcurrency).toBe(3);
    expect(stdout).not.toContain('svcr_secret');
    const lines = stdout.trim().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { level: 'info', file: ENGINE_FILE },
      { file: SOME_FILE, digest: expect.stringMatching(/^sha256:[\da-f]{64}$/) },
      { msg: 'The runner is online' },
      ...(signal === 'SIGTERM' ? [{ msg: expect.stringMatching(/^Draining/) }] : []),
      { msg: 'The runner is offline' },
    ]);
  }),
);

it.each(['SIGINT', 'SIGTERM'])('stops cleanly on %s while it is still waiting for the server', (signal) =>
  withServer(
    () => void process.emit(signal),
    async (url) => expect(await start({ SVC_URL: url })).toMatchObject({ exitCode: 0, stderr: '' }),
  ),
);

it('names the setting when its token is refused', () =>
  withServer(
    () => unauthorized('No.'),
    async (url) => {
      const stderr = expect.stringMatching(/^The server refused SVC_RUNNER_TOKEN.*\n$/);
      expect(await start({ SVC_URL: url })).toMatchObject({ exitCode: 1, stderr });
    },
  ));

it.each([
  ['SVC_URL', ''],
  ['SVC_URL', 'http://ada:secret@127.0.0.1/'],
  ['SVC_RUNNER_TOKEN', ' '],
  ['SVC_RUNNER_TOKEN', 'svce_secret'],
  ['SVC_RUNNER_TOKEN', 'svcr_a secret'],
  ['SVC_RUNNER_CONCURRENCY', '0'],
  ['SVC_RUNNER_CONCURRENCY', '1.5'],
  ['SVC_RUNNER_CONCURRENCY', 'many'],
  ['SVC_RUNNER_ENGINE_FILES', 'no-such-engine.js'],
  ['SVC_RUNNER_ENGINE_FILES', '.'],
  ['SVC_RUNNER_AUTH_FILE', 'no-such-file.json'],
  ['SVC_RUNNER_AUTH_FILE', SOME_FILE],
  ['SVC_RUNNER_CONTAINER_ENGINE', 'lxc'],
  ['SVC_RUNNER_ALLOWED_TARGETS', 'https://ada:secret@app.example'],
  ['SVC_RUNNER_MODEL_PROVIDER', 'sk-secret-0123456789abcdef0123456789abcdef'],
  ['SVC_RUNNER_MODEL_BASE_URL', 'https://ada:secret@llm.example'],
  ['SVC_RUNNER_DRAIN_SECONDS', '10m'],
  ['SVC_RUNNER_SPOOL_DIR', SOME_FILE],
])('refuses %s=%j in one sentence that names it and quotes no secret', (name, value) =>
  withServer(
    () => unauthorized('No.'),
    async (url) => {
      const { exitCode, stderr } = await start({ SVC_URL: url, [name]: value });
      expect(exitCode).toBe(2);
      expect(stderr).toMatch(new RegExp(`^.*${name}.*\\.\\n$`));
      expect(stderr).not.toContain('secret');
    },
  ),
);
