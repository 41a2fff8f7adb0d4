import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach } from '@jest/globals';
import { startServers } from '../index.js';

const cleanUps = [];

afterEach(async () => {
  while (cleanUps.length > 0) await cleanUps.pop()();
});

export function afterTest(cleanUp) {
  cleanUps.push(cleanUp);
}

/** An awkward place on purpose: its path holds spaces, and only its owner may enter its parent. */
export async function temporaryFolder() {
  const parent = await mkdtemp(join(tmpdir(), 'sortie servers '));
  afterTest(() => rm(parent, { recursive: true, force: true }));
  const folder = join(parent, 'my data');
  await mkdir(folder);
  return folder;
}

/** `startServers`, stopped after the test, with what it says kept in `said`. */
export async function start(options) {
  const said = [];
  const servers = await startServers({ say: (line) => said.push(line), ...options });
  afterTest(servers.stop);
  return { ...servers, said };
}

export function setEnv(name, value) {
  const before = process.env[name];
  afterTest(() =>
    before === undefined ? Reflect.deleteProperty(process.env, name) : (process.env[name] = before),
  );
  process.env[name] = value;
}

export async function writeScript(folder, name, body) {
  await writeFile(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** Starts a process, and waits for the first thing that it prints. */
export async function spawnUntilOutput(program, args) {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  afterTest(kill);
  const [output] = await once(child.stdout, 'data');
  return { child, exited, kill, output: String(output) };
}

export async function until(condition) {
  const deadline = Date.now() + 30_000;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${condition}`);
    await sleep(20);
  }
}
