import { randomUUID } from 'node:crypto';
import { pause } from '@sortie/sdk';
import { type Claim, claim } from '../jobs/claim.js';
import { retry } from '../support/retry.js';
import { checkReply } from '../support/validation.js';
import type { JobSlots } from './job-slots.js';
import { isTokenRefused, type Session } from './session.js';

/** Under the 30 seconds after which many proxies drop a quiet connection. */
const WAIT_SECONDS = 25;
/** A server that says "no job" at once, as one that is shutting down may, is not asked in a tight loop. */
const MIN_EMPTY_POLL_SECONDS = 1;
const MAX_RETRY_DELAY_MS = 5000;

/** Ends only by rejecting: when the session does, or when its token is refused. */
export async function keepClaiming(
  session: Session,
  slots: JobSlots,
  onClaim: (claimed: Claim) => void,
): Promise<never> {
  for (;;) {
    await slots.untilOneIsFree(session.signal);
    const askedAt = performance.now();
    const claimed = await claimJob(session);
    if (claimed) onClaim(claimed);
    else
      await pause(Math.max(0, MIN_EMPTY_POLL_SECONDS - (performance.now() - askedAt) / 1000), session.signal);
  }
}

function claimJob({ protocol, signal, log }: Session): Promise<Claim | null> {
  // Every retry carries the same id, so a job whose reply was lost is handed over again.
  const request = { wait: WAIT_SECONDS, claimId: randomUUID() };
  return retry(async () => checkReply(claim.nullable(), await protocol.claimJob(request, { signal })), {
    action: 'claim a job',
    maxDelayMs: MAX_RETRY_DELAY_MS,
    isRetryable: (error) => !isTokenRefused(error),
    signal,
    log,
  });
}
