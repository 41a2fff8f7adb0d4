import { type Job, MAX_IMPORT_BYTES, MEBIBYTE, requestsPerSecondOf } from '@sortie/contracts';

export const MAX_REPORT_BYTES = MAX_IMPORT_BYTES;
/** Of a request or a reply. Nuclei reads no more of one either. */
export const MAX_BODY_BYTES = 10 * MEBIBYTE;
export const REQUEST_SECONDS = 30;

export interface Limits {
  requestsPerSecond: number;
  /** For a tool's own time limit, which counts neither its start nor the writing of its report. */
  ownMinutes: number;
  /** When the tool is stopped. */
  toolMs: number;
}

export const limitsOf = (job: Job): Limits => ({
  requestsPerSecond: requestsPerSecondOf(job),
  ownMinutes: Math.max(Math.floor(job.rules.maxMinutes / 2), 1),
  // The runner kills an engine at its time limit, and the report has to be read before that.
  toolMs: Math.round(job.rules.maxMinutes * 60_000 * 0.9),
});
