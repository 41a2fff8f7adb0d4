import { randomUUID } from 'node:crypto';
import { type OutputOf, routes, type RunnerState } from '@sortie/contracts';
import { pause } from '@sortie/domain';
import { ApiError, type Client, isTransient } from '@sortie/sdk';
import { type Claim, claim } from '../jobs/claim.js';
import type { Log } from '../support/log.js';
import { retry } from '../support/retry.js';
import { checkReply } from '../support/validation.js';
import type { JobSlots } from './job-slots.js';

/** What the loops that use the runner's own token share. */
export interface Session {
  protocol: Client['runnerProtocol'];
  /** Aborts when the runner stops. */
  signal: AbortSignal;
  log: Log;
}

/** The only error that stops a started runner, since no retry can fix it. */
export const isTokenRefused = (error: unknown): boolean => error instanceof ApiError && error.status === 401;

export type Heartbeat = OutputOf<typeof routes.runnerProtocol.heartbeat>;

// Whatever heartbeat interval the server asks for, the runner neither spins nor falls silent.
const MIN_INTERVAL_SECONDS = 0.1;
const MAX_INTERVAL_SECONDS = 60;

const POLICY = { maxDelayMs: 5000, isRetryable: (error: unknown) => !isTokenRefused(error) };
const STOPPING_NOTICE_MS = 1000;
/** Under the 30 seconds after which many proxies drop a quiet connection. */
const CLAIM_WAIT_SECONDS = 25;
/** A server that says "no job" at once, as one that is shutting down may, is not asked in a tight loop. */
const MIN_EMPTY_POLL_SECONDS = 1;

/** Waits for a server that is away, but takes any refusal as final: the settings are probably wrong. */
export const sendFirstHeartbeat = (session: Session, state: RunnerState): Promise<Heartbeat> =>
  sendHeartbeat(session, () => state, { ...POLICY, isRetryable: isTransient });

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
    const seconds = Math.min(Math.max(latest.intervalSeconds, MIN_INTERVAL_SECONDS), MAX_INTERVAL_SECONDS);
    await pause(seconds, session.signal);
    latest = await sendHeartbeat(session, stateNow);
    onReply(latest);
  }
}

function sendHeartbeat({ protocol, signal, log }: Session, stateNow: () => RunnerState, policy = POLICY) {
  const { output } = routes.runnerProtocol.heartbeat;
  const send = async () => checkReply(output, await protocol.heartbeat(stateNow(), { signal }));
  return retry(send, { ...policy, action: 'send a heartbeat', signal, log });
}

/** Ends only by rejecting: when the session does, or when its token is refused. */
export async function keepClaiming(
  { protocol, signal, log }: Session,
  slots: JobSlots,
  onClaim: (claimed: Claim) => void,
): Promise<never> {
  for (;;) {
    await slots.untilOneIsFree(signal);
    // Every retry carries the same id, so a job whose reply was lost is handed over again.
    const request = { wait: CLAIM_WAIT_SECONDS, claimId: randomUUID() };
    const send = async () => checkReply(claim.nullable(), await protocol.claimJob(request, { signal }));
    const askedAt = performance.now();
    const claimed = await retry(send, { ...POLICY, action: 'claim a job', signal, log });
    const tookSeconds = (performance.now() - askedAt) / 1000;
    if (claimed) onClaim(claimed);
    else await pause(Math.max(0, MIN_EMPTY_POLL_SECONDS - tookSeconds), signal);
  }
}
