import type { MatchedOn } from '@sortie/contracts';
import { toPlainLine } from '@sortie/domain';

interface Located {
  locations: string[];
  matchedOn: Pick<MatchedOn, 'method' | 'parameter'>;
}

/** Where a finding is, on one line. The query is left out, since it mostly holds the scanner's own probe. */
export function locationOf(
  affectedUrl: string,
  { locations, matchedOn: { method, parameter } }: Located,
): string {
  const url = URL.canParse(affectedUrl) ? new URL(affectedUrl) : undefined;
  const fileAndLine = locations.find((location) => location.replace(/:\d+$/, '') === affectedUrl);
  const parts = [
    method !== 'GET' && method,
    url?.host ? url.pathname : (fileAndLine ?? affectedUrl),
    parameter && `(${parameter})`,
    locations.length > 1 && `and ${locations.length - 1} more`,
  ];
  return toPlainLine(parts.filter(Boolean).join(' '));
}
