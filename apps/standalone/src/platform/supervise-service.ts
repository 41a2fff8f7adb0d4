import { fork } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { pause } from '@sortie/domain';
import { type RunningService, SettingsError, StartupError } from '@sortie/service-kit';
import type { PlatformOptions, Replica } from './replicas.js';
import type { StartReport } from './service-process.js';

const PROGRAM = new URL('service-process.js', import.meta.url);
const RESTART_PAUSE_SECONDS = 1;
const KILL_AFTER_MS = 30_000;

/** Runs a service in a process of its own, and starts it again whenever it dies. */
export async function superviseService(replica: Replica, options: PlatformOptions): Promise<RunningService> {
  let current = launch(replica, options);
  const failure = await current.failure;
  if (failure) {
    await current.exited;
    throw new (failure.isAboutSettings ? SettingsError : StartupError)(failure.message);
  }

  const stopping = new AbortController();
  const isStopping = () => stopping.signal.aborted;
  const supervision = (async () => {
    for (;;) {
      await current.exited;
      if (isStopping()) return;
      const reason = (await current.failure)?.message ?? `The ${replica.name} service stopped unexpectedly.`;
      options.say(`${reason} Starting it again.`);
      await pause(RESTART_PAUSE_SECONDS, stopping.signal);
      if (isStopping()) return;
      current = launch(replica, options);
    }
  })();

  return {
    async stop() {
      stopping.abort();
      current.child.kill('SIGTERM');
      const lastResort = setTimeout(() => current.child.kill('SIGKILL'), KILL_AFTER_MS);
      await supervision;
      clearTimeout(lastResort);
    },
  };
}

/** Its `failure` says why it could not start, or is undefined once it has. */
function launch({ service, name, env }: Replica, { logPath, onPid }: PlatformOptions) {
  const log = openSync(logPath, 'a', 0o600);
  // In a group of its own, so that Ctrl-C reaches only the parent, which stops things in order.
  const child = fork(PROGRAM, [service], { env, detached: true, stdio: ['ignore', log, log, 'ipc'] });
  closeSync(log);
  if (child.pid !== undefined) onPid(name, child.pid);

  const exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
  const reported = new Promise<StartReport>((resolve) => child.once('message', resolve));
  const crashed = exited.then((): StartReport => ({
    failure: { message: `The ${name} service ended while starting; see ${logPath}.` },
  }));
  return { child, exited, failure: Promise.race([reported, crashed]).then(({ failure }) => failure) };
}
