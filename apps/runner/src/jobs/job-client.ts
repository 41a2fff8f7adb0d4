import { routes } from '@sortie/contracts';
import { ApiError, createClient, isTransient } from '@sortie/sdk';
import type { Batch } from '../spool/job-spool.js';
import type { Log } from '../support/log.js';
import { retry } from '../support/retry.js';
import { checkReply } from '../support/validation.js';
import type { Claim } from './claim.js';
import type { Verdict } from './job-ending.js';
import type { LeaseTiming } from './scan-limits.js';

/** Long, since a server that comes back decides for itself whether it still takes the results. */
const GIVE_UP_AFTER_MS = 86_400_000;
/** No results are at stake yet, and the job holds a slot while it waits. */
const GIVE_UP_ON_FINDINGS_AFTER_MS = 120_000;

interface JobClientOptions {
  baseUrl: string;
  lease: LeaseTiming;
  signal: AbortSignal;
  log: Log;
}

/** The requests that use a job's token. Each is safe to repeat, and is retried through an outage. */
export function createJobClient(claim: Claim, { baseUrl, lease, signal, log }: JobClientOptions) {
  const { id } = claim.job;
  const protocol = createClient({ baseUrl, token: claim.jobToken, maxRetries: 0 }).runnerProtocol;
  // Backing off for longer than the gap between renewals could itself lose the lease.
  const policy = {
    maxDelayMs: lease.renewEveryMs,
    giveUpAfterMs: GIVE_UP_AFTER_MS,
    isRetryable: isServerDown,
    signal,
    log,
  };

  return {
    /** Has its own signal, since it is part of the scan and ends with it, whereas reports go on. */
    async listKnownFindings(scanning: AbortSignal) {
      const send = () => protocol.listKnownFindings({ id }, { signal: scanning });
      const limits = { giveUpAfterMs: GIVE_UP_ON_FINDINGS_AFTER_MS, signal: scanning };
      const reply = await retry(send, { ...policy, ...limits, action: 'fetch the known findings' });
      return checkReply(routes.runnerProtocol.listKnownFindings.output, reply);
    },

    async sendBatch(batch: Batch): Promise<{ cancelRequested: boolean }> {
      const send = () => protocol.sendEvents({ id, ...batch }, { signal });
      const reply = await retry(send, { ...policy, action: 'upload results' });
      const { acknowledged, cancelRequested } = checkReply(routes.runnerProtocol.sendEvents.output, reply);
      if (acknowledged < batch.sequence) throw new Error(`Batch ${batch.sequence} was not acknowledged.`);
      return { cancelRequested };
    },

    async finish(verdict: Verdict, lastSequence: number): Promise<void> {
      const send = () => protocol.finishJob({ id, ...verdict, lastSequence }, { signal });
      await retry(send, { ...policy, action: 'report the end of the job' });
    },
  };
}

export type JobClient = ReturnType<typeof createJobClient>;

const NOT_FROM_SORTIE = 'unexpected_reply';

/** While the server is down, a proxy may answer with a 404, a redirect or a page that says "back soon". */
const isServerDown = (error: unknown): boolean =>
  isTransient(error) ||
  (error instanceof ApiError &&
    error.code === NOT_FROM_SORTIE &&
    (error.status < 400 || error.status === 404));

/** Whether, after a request has failed for good, the job's end is still worth reporting. */
export function mayStillReport(error: unknown): boolean {
  if (isServerDown(error)) return false;
  if (!(error instanceof ApiError) || error.code === NOT_FROM_SORTIE) return true;
  return error.status !== 401 && error.status !== 404 && error.code !== 'lease_lost';
}
