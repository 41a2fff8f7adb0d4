import type { Component, MatchedOn } from '@sortie/contracts';
import { countFurtherPlaces, toPlainLine } from '@sortie/domain';

interface Located {
  locations: string[];
  component: Component | null;
  matchedOn: Pick<MatchedOn, 'method' | 'parameter'>;
}

/** Where a finding is, on one line. The query is left out, since it mostly holds the scanner's own probe. */
export function locationOf(
  affectedUrl: string,
  { locations, component, matchedOn: { method, parameter } }: Located,
): string {
  const url = URL.canParse(affectedUrl) ? new URL(affectedUrl) : undefined;
  const fileAndLine = locations.find((location) => location.replace(/:\d+$/, '') === affectedUrl);
  const further = countFurtherPlaces(affectedUrl, { locations, component });
  const parts = [
    method !== 'GET' && method,
    url?.host ? url.pathname : (fileAndLine ?? affectedUrl),
    parameter && `(${parameter})`,
    further > 0 && `and ${further} more`,
  ];
  return toPlainLine(parts.filter(Boolean).join(' '));
}
