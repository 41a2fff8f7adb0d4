import { type Job, KNOWN_FINDINGS_UNAVAILABLE, type KnownFinding } from '@sortie/contracts';
import { isMasked, messageOf } from '@sortie/domain';
import type { JobClient } from './job-client.js';
import { preflightFailed } from './job-ending.js';

/** Leaves room for the rest of the sentence within a warning's limit. */
const MAX_REASON_LENGTH = 500;

/** A full scan is still worth running without the list. A retest is not: its engine would scan everything. */
export async function fetchKnownFindings(job: Job, server: JobClient, signal: AbortSignal) {
  try {
    const { findings, apps, retireJs } = await server.listKnownFindings(signal);
    // A URL that had a secret masked is no page of the app's, and its 404 would pass for a fix.
    return {
      findings: findings.flatMap((finding) => withLocations(finding, (url) => !isMasked(url))),
      maskedFindings: findings.flatMap((finding) => withLocations(finding, isMasked)),
      apps,
      retireJs,
    };
  } catch (error) {
    signal.throwIfAborted();
    const reason = messageOf(error).slice(0, MAX_REASON_LENGTH);
    if (job.isRetest) {
      throw preflightFailed(
        `The runner could not fetch the findings to retest (${reason}). Retest them again.`,
      );
    }
    const message = `The runner could not fetch the target's known findings (${reason}), so the scan cannot recognise the app, and verifies no fix.`;
    return { warning: { type: 'warning', code: KNOWN_FINDINGS_UNAVAILABLE, message } as const };
  }
}

function withLocations(finding: KnownFinding, isWanted: (url: string) => boolean): KnownFinding[] {
  const locations = finding.locations.filter(isWanted);
  const affectedUrl = isWanted(finding.affectedUrl) ? finding.affectedUrl : locations[0];
  return affectedUrl === undefined ? [] : [{ ...finding, affectedUrl, locations }];
}
