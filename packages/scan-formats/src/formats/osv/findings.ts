// What OSV-Scanner's JSON and its SARIF share, so that both give the same findings.
import { compareTexts, compareVersions, isCve } from '@sortie/domain';

export const OSV_SCANNER = 'osv-scanner';

const rankOf = (id: string): number => (isCve(id) ? 2 : Number(id.startsWith('GHSA-')));

/**
 * One flaw's ids, in an order that does not depend on which record gave them. One of several CVEs cannot stand for the
 * others, so they come last.
 */
export function identifiedBy(ids: string[]): { id: string; aliases: string[] } {
  const [id = '', ...aliases] = ids.toSorted((a, b) => rankOf(a) - rankOf(b) || compareTexts(a, b));
  return { id, aliases };
}

/** A record lists the fixes of older release branches too, even where this one has none. */
export const fixesAbove = (version: string | undefined, fixes: string[]): string[] =>
  fixes.filter((fix) => version === undefined || compareVersions(fix, version) > 0);

/** A report of a malicious package has no severity, and running such a package is as bad as it gets. */
export const severityOfMalware = (ids: string[]): string | undefined =>
  ids.some((id) => id.startsWith('MAL-')) ? 'critical' : undefined;
