import { messageOf } from '@sortie/domain';
import { type Log, redactedLog } from '../support/log.js';
import { redactorOf } from '../support/redact.js';
import type { Claim } from './claim.js';
import { createJobClient, isStillListening } from './job-client.js';
import { cancelled, failed, JobEnding, type Verdict } from './job-ending.js';
import type { LeaseTiming } from './lease-timing.js';
import { runScan } from './run-scan.js';
import { ScanLimits } from './scan-limits.js';
import { type Batch, Uploader } from './uploader.js';

export interface JobSettings {
  baseUrl: string;
  engineFiles: readonly string[];
  lease: LeaseTiming;
  /** Kept out of everything that is uploaded or logged, along with the job's token. */
  secrets: readonly string[];
  log: Log;
}

export interface ActiveJob {
  id: string;
  /** Stops scanning; what was found is still uploaded. The first reason given is the one reported. */
  interrupt(ending: JobEnding): void;
  /** Stops trying to reach the server about an interrupted job. */
  abandon(): void;
  /** Never rejects: whatever goes wrong with a job ends that job alone. */
  done: Promise<void>;
}

/** Runs a claimed job's scan and its uploads side by side, then reports how it ended. */
export function startJob(claim: Claim, settings: JobSettings): ActiveJob {
  const { baseUrl, engineFiles, lease } = settings;
  const redact = redactorOf([...settings.secrets, claim.jobToken]);
  const log = redactedLog(settings.log, redact, { jobId: claim.job.id });

  const scanning = new AbortController();
  const reporting = new AbortController();
  const interrupt = (ending: JobEnding) => scanning.abort(ending);

  const server = createJobClient(claim, { baseUrl, lease, signal: reporting.signal, log });
  const limits = new ScanLimits(lease, interrupt);
  const uploader = new Uploader();

  async function scan(): Promise<Verdict> {
    const { signal } = scanning;
    try {
      await runScan(claim.job, { engineFiles, server, uploader, limits, redact, signal, log });
      return { outcome: 'completed' };
    } catch (error) {
      // Once interrupted, a step's own complaint is only a consequence.
      const cause: unknown = signal.aborted ? signal.reason : error;
      return (cause instanceof JobEnding ? cause : failed(`The runner failed: ${messageOf(cause)}`)).verdict;
    } finally {
      uploader.close();
    }
  }

  async function sendBatch(batch: Batch): Promise<void> {
    const { cancelRequested } = await server.sendBatch(batch);
    limits.noteLeaseRenewed();
    if (cancelRequested) interrupt(cancelled());
  }

  async function run(): Promise<void> {
    log.info({}, 'Claimed a job');
    let verdict = scan();
    try {
      await uploader.run(sendBatch, lease.renewEveryMs);
    } catch (error) {
      const ending = failed(`The server did not take the scan's results: ${messageOf(error)}`);
      interrupt(ending);
      await verdict;
      if (!isStillListening(error)) throw error;
      // Results were lost, so even a scan whose engine ran to its end has not completed.
      verdict = Promise.resolve(ending.verdict);
    }

    const { outcome, error } = await verdict;
    await server.finish({ outcome, error: error && redact(error) }, uploader.lastSequence);
    log[error ? 'warn' : 'info']({ outcome, reason: error }, 'Finished the job');
  }

  return {
    id: claim.job.id,
    interrupt,
    abandon: () => reporting.abort(new Error('The server did not answer before the runner stopped.')),
    done: run().catch((error: unknown) => {
      log.error({ reason: messageOf(error) }, 'Dropped the job without reporting its end');
    }),
  };
}
