import { messageOf } from '@sortie/domain';
import { z } from 'zod';
import type { Batch, JobRecord, JobSpool } from '../spool/job-spool.js';
import { redactedLog } from '../support/log.js';
import { JobSecrets } from '../support/redact.js';
import type { Claim } from './claim.js';
import { createJobClient, mayStillReport } from './job-client.js';
import type { JobContext, RunnerContext } from './job-context.js';
import { cancelled, failed, JobEnding, type Verdict } from './job-ending.js';
import { runScan } from './run-scan.js';
import { leaseTimingOf, ScanLimits } from './scan-limits.js';
import { Uploader } from './uploader.js';

export interface ActiveJob {
  id: string;
  /** Stops scanning; what was found is still uploaded. The first reason given is the one reported. */
  interrupt(ending: JobEnding): void;
  /** Stops trying to reach the server about an interrupted job, and leaves its results for the next start. */
  abandon(): void;
  /** Never rejects: whatever goes wrong with a job ends that job alone. */
  done: Promise<void>;
}

/** Spooled when scanning starts, and replaced when it ends. The next start reports it if the runner died between. */
const DIED = failed('The runner died mid-scan. What it had found by then is kept.').verdict;

/** Runs a job's scan and its uploads side by side, then reports how it ended. */
function runJob(
  claim: Claim,
  spool: JobSpool,
  runner: RunnerContext,
  scan: (context: JobContext) => Promise<Verdict>,
): ActiveJob {
  const { id } = claim.job;
  const secrets = new JobSecrets([runner.token, claim.jobToken], originOf(claim));
  const log = redactedLog(runner.log, secrets.redact, { jobId: id });
  const lease = leaseTimingOf(claim.leaseSeconds);

  const scanning = new AbortController();
  const reporting = new AbortController();
  const interrupt = (ending: JobEnding) => scanning.abort(ending);

  const server = createJobClient(claim, { baseUrl: runner.baseUrl, lease, signal: reporting.signal, log });
  const limits = new ScanLimits(lease, interrupt);
  const uploader = new Uploader(spool);
  const record = (verdict: Verdict) => spool.keepRecord({ claim: { ...claim, job: { id } }, verdict });

  async function scanAndRecord(): Promise<Verdict> {
    const steps = { server, uploader, limits, secrets, noteStarted: () => record(DIED) };
    const found = await scan({ ...runner, ...steps, signal: scanning.signal, log });
    const verdict = { ...found, error: found.error && secrets.redact(found.error) };
    // The record only matters after a restart, so a full disk need not change the verdict.
    if (await uploader.close()) await record(verdict).catch(() => undefined);
    return verdict;
  }

  async function sendBatch(batch: Batch): Promise<void> {
    const { cancelRequested } = await server.sendBatch(batch);
    limits.noteLeaseRenewed();
    if (cancelRequested) interrupt(cancelled());
  }

  async function deliver(): Promise<void> {
    let verdict = scanAndRecord();
    try {
      await uploader.run(sendBatch, lease.renewEveryMs);
    } catch (error) {
      const refusal = secrets.redact(`The server did not take the scan's results: ${messageOf(error)}`);
      const ending = error instanceof JobEnding ? error : failed(refusal);
      interrupt(ending);
      await verdict;
      if (!mayStillReport(error)) throw error;
      // Results were lost, so even a scan whose engine ran to its end has not completed.
      verdict = Promise.resolve(ending.verdict);
    }

    const { outcome, error } = await verdict;
    await server.finish({ outcome, error }, spool.acknowledged);
    log[error ? 'warn' : 'info']({ outcome, reason: error }, 'Finished the job');
  }

  async function run(): Promise<void> {
    try {
      await deliver();
    } catch (error) {
      if (reporting.signal.aborted) throw error;
      log.error({ reason: messageOf(error) }, 'Dropped the job without reporting its end');
    }
    await spool.discard();
  }

  return {
    id,
    interrupt,
    abandon: () => reporting.abort(new Error('The server did not answer before the runner stopped.')),
    done: run().catch((error: unknown) => {
      log.error({ reason: messageOf(error) }, 'Left the job in the spool, for the next start');
    }),
  };
}

const withTarget = z.object({ target: z.object({ scanUrl: z.url() }) });

function originOf({ job }: Claim): string | undefined {
  return URL.parse(withTarget.safeParse(job).data?.target.scanUrl ?? '')?.origin;
}

export function startJob(claim: Claim, spool: JobSpool, runner: RunnerContext): ActiveJob {
  return runJob(claim, spool, runner, async (context) => {
    context.log.info({}, 'Claimed a job');
    try {
      await runScan(claim.job, context);
      return { outcome: 'completed' };
    } catch (error) {
      // Once interrupted, a step's own complaint is only a consequence.
      const cause: unknown = context.signal.aborted ? context.signal.reason : error;
      return (cause instanceof JobEnding ? cause : failed(`The runner failed: ${messageOf(cause)}`)).verdict;
    }
  });
}

/** Delivers what an earlier process had spooled. It scans nothing: a started scan is never rerun unasked. */
export function resumeJob({ claim, verdict }: JobRecord, spool: JobSpool, runner: RunnerContext): ActiveJob {
  return runJob(claim, spool, runner, ({ log }) => {
    log.info({}, 'Delivering results from the spool');
    return Promise.resolve(verdict);
  });
}
