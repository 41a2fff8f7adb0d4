import type { RunnerState } from '@sortie/contracts';
import type { RunnerContext } from '../jobs/job-context.js';
import { failed } from '../jobs/job-ending.js';
import { startJob } from '../jobs/run-job.js';
import type { Spool } from '../spool/spool.js';
import type { JobSlots } from './job-slots.js';
import {
  type Heartbeat,
  isTokenRefused,
  keepClaiming,
  keepSendingHeartbeats,
  sendStoppingNotice,
  type Session,
} from './session.js';

interface OnlineRunner {
  context: RunnerContext;
  protocol: Session['protocol'];
  spool: Spool;
  slots: JobSlots;
  state: RunnerState;
  heartbeat: Heartbeat;
  /** Ends the claims. */
  draining: AbortSignal;
  /** Ends the claims, the scans and the heartbeats. */
  stopping: AbortSignal;
  /** Aborts both. */
  stop: AbortController;
}

/** Claims and runs jobs until the runner is drained or stopped. Rejects if its token is refused. */
export async function serve(runner: OnlineRunner): Promise<void> {
  const { context, protocol, spool, slots, state, heartbeat, draining, stopping, stop } = runner;
  const { log, settings } = context;
  const session: Session = { protocol, signal: stopping, log };
  let refusal: Error | undefined;

  const noteEnd = (error: unknown) => {
    if (!isTokenRefused(error)) return;
    refusal = error as Error;
    stop.abort();
  };
  const stateNow = () => ({ ...state, isStopping: draining.aborted });
  const heartbeats = keepSendingHeartbeats(session, stateNow, heartbeat, (reply) =>
    slots.cancel(reply.cancelJobIds),
  ).catch(noteEnd);

  await keepClaiming({ ...session, signal: draining }, slots, (claim) =>
    slots.add(startJob(claim, spool.newJob(), context)),
  ).catch(noteEnd);

  const stoppingNotice = refusal ? undefined : sendStoppingNotice(session, state);
  if (!stopping.aborted) {
    log.info({ jobs: slots.size, maxSeconds: settings.drainSeconds }, 'Draining: waiting for scans to end');
    await slots.untilAllAreFree({ timeoutMs: settings.drainSeconds * 1000, signal: stopping });
    stop.abort();
  }

  const why = refusal ? "the server refused the runner's token" : 'the runner was stopped';
  await Promise.all([
    slots.endAll(failed(`The scan ended early because ${why}.`)),
    heartbeats,
    stoppingNotice,
  ]);
  log[refusal ? 'error' : 'info']({ reason: why }, 'The runner is offline');
  if (refusal) throw refusal;
}
