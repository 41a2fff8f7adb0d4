import type { Job, JobEvent, KnownFinding } from '@sortie/contracts';
import { MASK, messageOf } from '@sortie/domain';
import type { JobClient } from './job-client.js';
import { preflightFailed } from './job-ending.js';

interface Known {
  findings?: KnownFinding[];
  warning?: Extract<JobEvent, { type: 'warning' }>;
}

/** Leaves room for the rest of the sentence within a warning's limit. */
const MAX_REASON_LENGTH = 500;

/** A full scan is still worth running without the list. A retest is not: its engine would scan everything. */
export async function fetchKnownFindings(job: Job, server: JobClient, signal: AbortSignal): Promise<Known> {
  try {
    return { findings: (await server.listKnownFindings(signal)).flatMap(withoutMaskedUrls) };
  } catch (error) {
    signal.throwIfAborted();
    const reason = messageOf(error).slice(0, MAX_REASON_LENGTH);
    if (job.isRetest) {
      throw preflightFailed(
        `The runner could not fetch the findings to retest (${reason}). Retest them again.`,
      );
    }
    const message = `The runner could not fetch the target's known findings (${reason}), so the scan retests only those that it comes across.`;
    return { warning: { type: 'warning', code: 'known_findings_unavailable', message } };
  }
}

const isMasked = (url: string): boolean => url.includes(MASK) || url.includes(encodeURIComponent(MASK));

/** A URL that had a secret masked is no page of the app's, and its 404 would pass for a fix. */
function withoutMaskedUrls(finding: KnownFinding): KnownFinding[] {
  const locations = finding.locations.filter((url) => !isMasked(url));
  const affectedUrl = isMasked(finding.affectedUrl) ? locations[0] : finding.affectedUrl;
  return affectedUrl === undefined ? [] : [{ ...finding, affectedUrl, locations }];
}
