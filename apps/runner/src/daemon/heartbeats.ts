import { type OutputOf, routes, type RunnerState } from '@sortie/contracts';
import { isTransient, pause } from '@sortie/sdk';
import { retry } from '../support/retry.js';
import { checkReply } from '../support/validation.js';
import { isTokenRefused, type Session } from './session.js';

export type Heartbeat = OutputOf<typeof routes.runnerProtocol.heartbeat>;

// Whatever the server asks for, the runner neither spins nor falls silent.
const MIN_INTERVAL_SECONDS = 0.1;
const MAX_INTERVAL_SECONDS = 60;

const MAX_RETRY_DELAY_MS = 5000;
const STOPPING_NOTICE_MS = 1000;

/** Waits for a server that is away, but takes any refusal as final: the settings are probably wrong. */
export const sendFirstHeartbeat = (session: Session, state: RunnerState): Promise<Heartbeat> =>
  sendHeartbeat(session, () => state, isTransient);

/** One try, at once, so that no job is offered to a runner that is leaving. */
export async function sendStoppingNotice({ protocol }: Session, state: RunnerState): Promise<void> {
  const signal = AbortSignal.timeout(STOPPING_NOTICE_MS);
  await protocol.heartbeat({ ...state, isStopping: true }, { signal }).catch(() => undefined);
}

/** Ends only by rejecting: when the runner stops, or when its token is refused. */
export async function keepSendingHeartbeats(
  session: Session,
  stateNow: () => RunnerState,
  first: Heartbeat,
  onReply: (heartbeat: Heartbeat) => void,
): Promise<never> {
  let latest = first;
  for (;;) {
    await pause(latest.intervalSeconds, session.signal);
    latest = await sendHeartbeat(session, stateNow, (error) => !isTokenRefused(error));
    onReply(latest);
  }
}

async function sendHeartbeat(
  { protocol, signal, log }: Session,
  stateNow: () => RunnerState,
  isRetryable: (error: unknown) => boolean,
): Promise<Heartbeat> {
  const { intervalSeconds, cancelJobIds } = await retry(
    async () =>
      checkReply(routes.runnerProtocol.heartbeat.output, await protocol.heartbeat(stateNow(), { signal })),
    { action: 'send a heartbeat', maxDelayMs: MAX_RETRY_DELAY_MS, isRetryable, signal, log },
  );
  return {
    intervalSeconds: Math.min(Math.max(intervalSeconds, MIN_INTERVAL_SECONDS), MAX_INTERVAL_SECONDS),
    cancelJobIds,
  };
}
