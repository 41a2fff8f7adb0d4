import { createClient } from '@sortie/sdk';
import { chooseEngines } from '../engines/choose-engines.js';
import type { RunnerContext } from '../jobs/job-context.js';
import { readAuthFile, warningsAbout } from '../logins/auth-file.js';
import type { RunnerSettings } from '../settings/settings.js';
import { Spool } from '../spool/spool.js';
import { type Log, redactedLog, silentLog } from '../support/log.js';
import { redactorOf } from '../support/redact.js';
import { onAbort } from '../support/waiting.js';
import { JobSlots } from './job-slots.js';
import { removeOrphans, resumeLeftovers } from './recover.js';
import { DEFAULT_CONCURRENCY, runnerStateOf } from './registration.js';
import { serve } from './serve.js';
import { sendFirstHeartbeat } from './session.js';

export interface RunnerOptions {
  baseUrl: string;
  token: string;
  concurrency?: number;
  settings: RunnerSettings;
  log?: Log;
  /** Stops the runner. Unlike `stop()`, it also ends the wait for a server that has not answered yet. */
  signal?: AbortSignal;
  /** Makes the runner claim nothing more, and stop once its scans have ended. */
  drainSignal?: AbortSignal;
}

export interface RunnerHandle {
  /** Ends running jobs as failed, and resolves once nothing of the runner is left. Never rejects. */
  stop(): Promise<void>;
  /** Settles once the runner has stopped. Rejects if that was because its token was refused. */
  done: Promise<void>;
}

/** Resolves once the server has accepted a heartbeat. */
export async function startRunner(options: RunnerOptions): Promise<RunnerHandle> {
  const { baseUrl, token, concurrency = DEFAULT_CONCURRENCY, settings } = options;
  const log = redactedLog(options.log ?? silentLog, redactorOf([token]));
  const logins = await readAuthFile(settings.authFile);
  for (const warning of await warningsAbout(settings.authFile, logins)) log.warn({}, warning);

  const stopping = new AbortController();
  const draining = new AbortController();
  const spool = await Spool.open(settings.spoolDir, baseUrl);
  const listeners = [
    onAbort(stopping.signal, () => draining.abort(stopping.signal.reason)),
    options.signal && onAbort(options.signal, () => stopping.abort(options.signal?.reason)),
    options.drainSignal && onAbort(options.drainSignal, () => draining.abort(options.drainSignal?.reason)),
  ];
  const release = () => {
    for (const stopListening of listeners) stopListening?.();
    return spool.close();
  };

  const engines = chooseEngines(settings, token);
  const context: RunnerContext = { baseUrl, token, settings, engines, ownerId: spool.ownerId, log };
  const protocol = createClient({ baseUrl, token, maxRetries: 0 }).runnerProtocol;
  const state = runnerStateOf(concurrency, settings);
  const slots = new JobSlots(concurrency);

  let done: Promise<void>;
  try {
    await removeOrphans(spool, context);
    const heartbeat = await sendFirstHeartbeat({ protocol, signal: draining.signal, log }, state);
    log.info(
      { concurrency, containerEngine: state.containerEngine, logins: logins.length },
      'The runner is online',
    );
    for await (const job of resumeLeftovers(spool, context)) slots.add(job);
    done = serve({ context, protocol, spool, slots, state, heartbeat, stopping, draining }).finally(release);
  } catch (error) {
    await release();
    throw error;
  }

  // This also spares a caller that never looks at `done` an unhandled rejection.
  const stopped = done.catch(() => undefined);
  return {
    done,
    stop() {
      stopping.abort();
      return stopped;
    },
  };
}
