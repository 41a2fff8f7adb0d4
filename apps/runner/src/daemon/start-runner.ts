import { messageOf, present } from '@sortie/domain';
import { createClient } from '@sortie/sdk';
import { chooseEngines } from '../engines/choose-engines.js';
import type { RunnerContext } from '../jobs/job-context.js';
import { type ActiveJob, resumeJob } from '../jobs/run-job.js';
import { readAuthFile, warningsAbout } from '../logins/auth-file.js';
import type { RunnerSettings } from '../settings/settings.js';
import { Spool } from '../spool/spool.js';
import { type Log, redactedLog, silentLog } from '../support/log.js';
import { redactorOf } from '../support/redact.js';
import { JobSlots } from './job-slots.js';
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

  const stop = new AbortController();
  const stopping = AbortSignal.any(present(stop.signal, options.signal));
  const draining = AbortSignal.any(present(stopping, options.drainSignal));
  const spool = await Spool.open(settings.spoolDir, baseUrl);
  const engines = chooseEngines(settings, token);
  const context: RunnerContext = { baseUrl, token, settings, engines, ownerId: spool.ownerId, log };
  const protocol = createClient({ baseUrl, token, maxRetries: 0 }).runnerProtocol;
  const state = runnerStateOf(concurrency, settings);
  const slots = new JobSlots(concurrency);

  let done: Promise<void>;
  try {
    // Before the server is contacted, so that an orphan does not go on scanning while the server is down.
    for (const container of await engines.removeOrphans(spool.isAlive)) {
      log.warn({ container }, 'Removed a container that an earlier runner had left');
    }
    const heartbeat = await sendFirstHeartbeat({ protocol, signal: draining, log }, state);
    log.info(
      { concurrency, containerEngine: state.containerEngine, logins: logins.length },
      'The runner is online',
    );
    for await (const job of resumeLeftovers(spool, context)) slots.add(job);
    const online = { context, protocol, spool, slots, state, heartbeat, draining, stopping, stop };
    done = serve(online).finally(() => spool.close());
  } catch (error) {
    await spool.close();
    throw error;
  }

  // This also spares a caller that never looks at `done` an unhandled rejection.
  const stopped = done.catch(() => undefined);
  return {
    done,
    stop() {
      stop.abort();
      return stopped;
    },
  };
}

/** Starts to deliver the results that an earlier runner had spooled. */
async function* resumeLeftovers(spool: Spool, runner: RunnerContext): AsyncGenerator<ActiveJob> {
  const { adopted, forOtherServers } = await spool.adoptLeftovers();
  if (forOtherServers > 0) {
    runner.log.warn(
      { jobs: forOtherServers },
      'The spool holds results for another SVC_URL, which are kept for 3 days',
    );
  }

  for (const leftover of adopted) {
    const record = await leftover.reopen().catch((error: unknown) => {
      runner.log.error({ reason: messageOf(error) }, 'Dropped a damaged job from the spool');
    });
    if (record) yield resumeJob(record, leftover, runner);
    else await leftover.discard();
  }
}
