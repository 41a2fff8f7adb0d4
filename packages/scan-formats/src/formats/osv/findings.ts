// What OSV-Scanner's JSON and its SARIF share, so that both give the same findings.
import { compareVersions } from '@sortie/domain';

export const OSV_SCANNER = 'osv-scanner';

/** A record lists the fixes of older release branches too, even where this one has none. */
export const fixesAbove = (version: string | undefined, fixes: string[]): string[] =>
  fixes.filter((fix) => version === undefined || compareVersions(fix, version) > 0);

/** A report of a malicious package has no severity, and running such a package is as bad as it gets. */
export const severityOfMalware = (ids: string[]): string | undefined =>
  ids.some((id) => id.startsWith('MAL-')) ? 'critical' : undefined;
