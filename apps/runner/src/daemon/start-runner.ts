import { createClient } from '@sortie/sdk';
import { failed } from '../jobs/job-ending.js';
import { leaseTimingOf } from '../jobs/lease-timing.js';
import { startJob } from '../jobs/start-job.js';
import { type Log, redactedLog, silentLog } from '../support/log.js';
import { redactorOf } from '../support/redact.js';
import { onAbort } from '../support/waiting.js';
import { keepClaiming } from './claims.js';
import { keepSendingHeartbeats, sendFirstHeartbeat } from './heartbeats.js';
import { JobSlots } from './job-slots.js';
import { DEFAULT_CONCURRENCY, runnerStateOf } from './runner-state.js';
import type { Session } from './session.js';

export interface RunnerOptions {
  baseUrl: string;
  token: string;
  concurrency?: number;
  /** The only files that this runner will execute. A job picks one of them by its digest. */
  engineFiles: readonly string[];
  log?: Log;
  /** Stops the runner. Unlike `stop()`, it also ends the wait for a server that has not answered yet. */
  signal?: AbortSignal;
}

export interface RunnerHandle {
  /** Ends running jobs as failed, and resolves once nothing of the runner is left. Never rejects. */
  stop(): Promise<void>;
  /** Settles once the runner has stopped. Rejects if that was because its token was refused. */
  done: Promise<void>;
}

/** Resolves once the server has accepted a heartbeat. */
export async function startRunner(options: RunnerOptions): Promise<RunnerHandle> {
  const { baseUrl, token, concurrency = DEFAULT_CONCURRENCY, engineFiles } = options;
  const protocol = createClient({ baseUrl, token, maxRetries: 0 }).runnerProtocol;
  const log = redactedLog(options.log ?? silentLog, redactorOf([token]));
  const state = runnerStateOf(concurrency);

  const stopping = new AbortController();
  const session: Session = { protocol, signal: stopping.signal, log };
  let heartbeat = await sendFirstHeartbeat({ ...session, signal: options.signal ?? stopping.signal }, state);
  log.info({ concurrency }, 'The runner is online');

  const slots = new JobSlots(concurrency);
  const loops = [
    keepSendingHeartbeats(session, state, heartbeat, (reply) => {
      heartbeat = reply;
      slots.cancel(reply.cancelJobIds);
    }),
    keepClaiming(session, slots, (claim) => {
      const lease = leaseTimingOf(heartbeat.intervalSeconds);
      slots.add(startJob(claim, { baseUrl, engineFiles, lease, secrets: [token], log }));
    }),
  ];
  const stopListening = options.signal && onAbort(options.signal, () => stopping.abort());

  const done = Promise.race(loops).catch(async (error: unknown) => {
    const wasAsked = stopping.signal.aborted;
    stopping.abort();
    stopListening?.();
    await Promise.allSettled(loops);

    const why = wasAsked ? 'the runner was stopped' : "the server refused the runner's token";
    await slots.endAll(failed(`The scan ended early because ${why}.`));
    log[wasAsked ? 'info' : 'error']({ reason: why }, 'The runner is offline');
    if (!wasAsked) throw error;
  });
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
