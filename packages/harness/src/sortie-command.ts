import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect } from '@jest/globals';
import { eventually, makeTestFolder } from '@sortie/testing';

export const BIN = fileURLToPath(new URL('../../../apps/standalone/bin/sortie.js', import.meta.url));
const NO_FOLDER = fileURLToPath(new URL('no-such-folder', import.meta.url));
/**
 * The developer's own settings and saved login could point at a real installation. No test's server is signed by the
 * machine's extra certificates, and reading them can take a seventh of a command's time.
 */
const NOT_INHERITED = /^(SVC|GITHUB|CI)_|^NODE_EXTRA_CA_CERTS$/;

/**
 * Returns a function that starts the built `sortie` command, or an installed `program`. What a test leaves running is
 * stopped after it.
 */
export function useSortieCommand() {
  const started = [];
  afterEach(() => Promise.all(started.splice(0).map((command) => command.stop('SIGINT'))));

  return (args, settings = {}, { input = '', closesOutput = false, program, ...spawnOptions } = {}) => {
    const inherited = Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name));
    const [file, ...fileArgs] = program ? [program, ...args] : [process.execPath, BIN, ...args];
    // A browser makes a scan take several times as long, so a test that needs one asks for it.
    const defaults = { CI: 'true', XDG_CONFIG_HOME: NO_FOLDER, SVC_RUNNER_BROWSER: 'off' };
    const child = spawn(file, fileArgs, {
      ...spawnOptions,
      env: { ...Object.fromEntries(inherited), ...defaults, ...settings },
    });
    child.stdin.on('error', () => undefined).end(input);
    if (closesOutput) child.stdout.destroy();

    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));

    const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
    const command = {
      pid: child.pid,
      ended,
      untilSaid: (text, seconds) =>
        eventually(() => expect(output.stdout + output.stderr).toContain(text), seconds),
      stop(signal = 'SIGTERM') {
        child.kill(signal);
        return ended;
      },
    };
    started.push(command);
    return command;
  };
}

/** Gives each test an account, an empty folder, and `sortie` with that account's key. */
export function useCli(platform) {
  const sortie = useSortieCommand();
  const cli = {
    start: (args, { env, ...options } = {}) =>
      sortie(args, { SVC_URL: platform.origin, SVC_API_KEY: cli.account.apiKey, ...env }, options),
    run: (args, options) => cli.start(args, options).ended,
    /** What a command that must succeed prints with `--json`. */
    async json(args, options) {
      const result = await cli.run([...args, '--json'], options);
      expect(result).toMatchObject({ code: 0 });
      return JSON.parse(result.stdout);
    },
    path: (name) => join(cli.folder, name),
  };
  beforeEach(async () => {
    cli.account = await platform.newAccount();
    cli.folder = await makeTestFolder();
  });
  afterEach(() => rm(cli.folder, { recursive: true, force: true }));
  return cli;
}

/** Plays the runner's side of the next scan that is offered to it. */
export async function nextJob(runner) {
  const job = await eventually(async () => (await runner.claim()) ?? Promise.reject(new Error('No job yet')));
  await job.send([{ type: 'status', status: 'running' }]);
  return job;
}
