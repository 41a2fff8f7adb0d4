import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect } from '@jest/globals';
import { freePort } from '@sortie/local-servers';
import { checkedClient } from '@sortie/harness/client';

export const REPOSITORY = fileURLToPath(new URL('../../../../..', import.meta.url));

/** Runs a program as from a newcomer's shell, which has neither this clone's tools nor the variables of `npm test`. */
export async function inFreshShell(cwd, program, ...args) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_[a-z]|INIT_CWD|NODE_OPTIONS)/.test(name),
  );
  const PATH = process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':');
  const env = { ...Object.fromEntries(inherited), PATH };
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: Infinity })).stdout.trim();
}

/** Gives the path of the command. */
export async function installGlobally(prefix, ...args) {
  await inFreshShell('/', 'npm', 'install', '--global', '--no-audit', '--prefix', prefix, ...args);
  return join(prefix, 'bin/sortie');
}

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));

/** Tests, TypeScript, hidden files such as `.env` and `.data`, keys, and code for one kind of machine. */
export const isUnwanted = (file) =>
  /(^|\/)(\.|(tests?|test-support|e2e|testing)\/)|\.test\.|\.(tsx?|pem|key|node)$/.test(file);

/** Starts `sortie up` in a folder, with its default data folder there, and waits until it has printed its links. */
export async function startServer(sortie, { program, cwd }, args, settings = {}) {
  const port = await freePort();
  const command = sortie(
    ['up', ...args],
    { SVC_PORT: String(port), XDG_CONFIG_HOME: cwd, ...settings },
    { program, cwd },
  );
  const endedEarly = await Promise.race([command.untilSaid('Ctrl-C', 180), command.ended]);
  expect(endedEarly).toBeUndefined();
  const credentials = JSON.parse(readFileSync(join(cwd, '.data/credentials.json'), 'utf8'));
  return { ...credentials, command, origin: `http://127.0.0.1:${port}`, api: checkedClient(credentials) };
}

/** What someone does on a runner's host: enrol, check, and start. Ends when the runner has scanned `url`. */
export async function scanFromRunnerHost(sortie, { program, cwd }, server, url) {
  const start = (args, settings) =>
    sortie(
      args,
      { SVC_URL: server.origin, SVC_RUNNER_SPOOL_DIR: join(cwd, 'spool'), ...settings },
      { program, cwd },
    );

  const { token } = await server.api.runners.createEnrollmentToken();
  const enrolment = await start(['runner', 'enroll', token, '--token-only']).ended;
  const asRunner = { SVC_RUNNER_TOKEN: enrolment.stdout.trim() };
  expect(await start(['runner', 'doctor'], asRunner).ended).toMatchObject({ code: 0 });
  start(['runner', 'start'], asRunner);

  await server.api.targets.create({ domain: url, rules: { maxRequestsPerSecond: 500 } });
  return start(['scan', url, '--fail-on', 'critical'], { SVC_API_KEY: server.apiKey }).ended;
}
