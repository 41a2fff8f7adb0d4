import { job as jobSchema } from '@sortie/contracts';
import { messageOf } from '@sortie/domain';
import { prepareProcessEngine } from '../engines/process-engine.js';
import { runEngine } from '../engines/run-engine.js';
import { checkReachable } from '../preflight/check-reachable.js';
import { checkRules } from '../preflight/check-rules.js';
import { checkScope } from '../preflight/check-scope.js';
import type { Log } from '../support/log.js';
import type { Redact } from '../support/redact.js';
import { firstProblemOf } from '../support/validation.js';
import type { JobClient } from './job-client.js';
import { preflightFailed } from './job-ending.js';
import { fetchKnownFindings } from './known-findings.js';
import type { ScanLimits } from './scan-limits.js';
import type { Uploader } from './uploader.js';

interface ScanContext {
  engineFiles: readonly string[];
  server: JobClient;
  uploader: Uploader;
  limits: ScanLimits;
  redact: Redact;
  signal: AbortSignal;
  log: Log;
}

/** Takes a job through preflight and its engine. Resolves only if the engine ran to a clean end. */
export async function runScan(offered: unknown, context: ScanContext): Promise<void> {
  const { engineFiles, server, uploader, limits, redact, signal, log } = context;

  const { data: job, error } = jobSchema.safeParse(offered);
  if (error) {
    throw preflightFailed(
      `The runner cannot read this job (${firstProblemOf(error)}). Upgrade it to the server's version.`,
    );
  }

  // The checks that need no network come first, so a job that cannot run never touches its target.
  checkRules(job.rules, new Date());
  const engine = await prepareProcessEngine(job.imageDigest, engineFiles);
  try {
    const { findings, warning } = await fetchKnownFindings(job, server, signal);
    const endpoint = await checkScope(job.target, signal);
    await checkReachable(endpoint, signal);

    // Until the server knows that scanning has begun, it may offer the job to another runner.
    await uploader.add({ type: 'status', status: 'running' }, signal);
    if (warning) await uploader.add({ ...warning, message: redact(warning.message) }, signal);
    await uploader.untilAcknowledged(signal);

    await limits.during(job.rules, () =>
      runEngine(engine, { ...job, findings }, { sink: uploader, redact, signal }),
    );
  } finally {
    // A directory that will not go says nothing about the scan.
    await engine.remove().catch((cause: unknown) => {
      log.warn({ reason: messageOf(cause) }, "Could not delete the engine's directory");
    });
  }
}
