import { type Job, MAX_IMPORT_BYTES, requestsPerSecondOf } from '@sortie/contracts';

export const MAX_REPORT_BYTES = MAX_IMPORT_BYTES;

export const limitsOf = (job: Job) => ({
  requestsPerSecond: requestsPerSecondOf(job),
  /** For a tool's own time limit, which counts neither its start nor the writing of its report. */
  ownMinutes: Math.max(Math.floor(job.rules.maxMinutes / 2), 1),
  /** When the tool is stopped. The runner kills an engine at its time limit, and the report has to be read first. */
  toolMs: Math.round(job.rules.maxMinutes * 60_000 * 0.9),
});
