import { messageOf } from '@sortie/domain';
import type { JobRecord, JobSpool } from '../spool/job-spool.js';
import type { Claim } from './claim.js';
import type { RunnerContext } from './job-context.js';
import { failed, JobEnding } from './job-ending.js';
import { type ActiveJob, runJob } from './run-job.js';
import { runScan } from './run-scan.js';

export function startJob(claim: Claim, spool: JobSpool, runner: RunnerContext): ActiveJob {
  return runJob(claim, spool, runner, async (context) => {
    context.log.info({}, 'Claimed a job');
    try {
      await runScan(claim.job, runner, context);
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
