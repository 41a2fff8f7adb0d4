import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { freePort, requireServerProgram } from '@sortie/local-servers';
import { makeTestFolder } from './test-folders.js';

const CONFIG = fileURLToPath(new URL('../../../infra/nats/nats.conf', import.meta.url));

/** A NATS server with the users and permissions of a deployment. */
export async function startDeployedNats() {
  const [storeDir, port] = await Promise.all([makeTestFolder(), freePort()]);
  const variables = (await readFile(CONFIG, 'utf8')).match(/NATS_\w+_PASSWORD/g) ?? [];
  const env = Object.fromEntries(variables.map((name) => [name, `p${crypto.randomUUID()}`]));
  const passwordOf = (user: string) => env[`NATS_${user.toUpperCase().replaceAll('-', '_')}_PASSWORD`] ?? '';
  let server: ChildProcess | undefined;
  let log = '';

  function resume(): Promise<void> {
    const args = ['--config', CONFIG, '--addr', '127.0.0.1', '--port', String(port), '--store_dir', storeDir];
    const child = spawn(requireServerProgram('nats'), args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
    server = child;
    const logStart = log.length;
    return new Promise((resolve, reject) => {
      child.once('close', () => reject(new Error(`NATS did not start: ${log.slice(logStart)}`)));
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        log += text;
        if (log.includes('Server is ready', logStart)) resolve();
      });
    });
  }

  async function halt({ wipe = false } = {}): Promise<void> {
    if (server?.kill()) await once(server, 'close');
    if (wipe) await rm(storeDir, { recursive: true, force: true });
  }

  await resume();
  return {
    storeDir,
    urlOf: (user: string) => `nats://${user}:${passwordOf(user)}@127.0.0.1:${port}`,
    /** What the server has refused since this was last called. */
    takeViolations(): string[] {
      const lines = log.split('\n').filter((line) => line.includes('Violation'));
      log = '';
      return lines;
    },
    halt,
    resume,
    stop: () => halt({ wipe: true }),
  };
}
