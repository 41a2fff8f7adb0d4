import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { claim } from '../jobs/claim.js';
import { retry } from '../support/retry.js';
import { checkReply } from '../support/validation.js';
import { pause } from '../support/waiting.js';
import type { JobSlots } from './job-slots.js';
import { isTokenRefused, type Session } from './session.js';

/** Under the 30 seconds after which many proxies drop a quiet connection. */
const WAIT_SECONDS = 25;
/** A server that says "no job" at once, as one that is shutting down may, is not asked in a tight loop. */
const MIN_EMPTY_POLL_MS = 1000;
const MAX_RETRY_DELAY_MS = 5000;

/** A server from before `leaseSeconds` leaves it out. */
const offer = claim.partial({ leaseSeconds: true });
type Offer = z.infer<typeof offer>;

/** Ends only by rejecting: when the session does, or when its token is refused. */
export async function keepClaiming(
  session: Session,
  slots: JobSlots,
  onClaim: (claimed: Offer) => void,
): Promise<never> {
  for (;;) {
    await slots.untilOneIsFree(session.signal);
    const askedAt = performance.now();
    const claimed = await claimJob(session);
    if (claimed) onClaim(claimed);
    else await pause((askedAt + MIN_EMPTY_POLL_MS - performance.now()) / 1000, session.signal);
  }
}

function claimJob({ protocol, signal, log }: Session): Promise<Offer | null> {
  // Every retry carries the same id, so a job whose reply was lost is handed over again.
  const request = { wait: WAIT_SECONDS, claimId: randomUUID() };
  return retry(async () => checkReply(offer.nullable(), await protocol.claimJob(request, { signal })), {
    action: 'claim a job',
    maxDelayMs: MAX_RETRY_DELAY_MS,
    isRetryable: (error) => !isTokenRefused(error),
    signal,
    log,
  });
}
