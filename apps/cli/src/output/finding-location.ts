import type { Component, MatchedOn } from '@sortie/contracts';
import { countFurtherPlaces, groupBy, toPlainLine } from '@sortie/domain';
import { cutTo } from './columns.js';

export interface LocatedFinding {
  title: string;
  affectedUrl: string;
  locations?: readonly string[];
  component?: Component | null;
  matchedOn?: Partial<Pick<MatchedOn, 'method' | 'parameter' | 'anchor'>>;
}

export interface ShownLocation {
  /** A URL's path, or a file and its line. */
  path: string;
  /** A file is known by the end of its path, and a page by the start. */
  cutAt: 'start' | 'end';
  /** The method, parameter, anchor and count of further locations, which stay in view when the path is cut. */
  notes: string;
}

const MAX_PARAMETER_WIDTH = 16;
const MAX_ANCHOR_WIDTH = 12;

/** Gives the location of any of these findings, in as few characters as tell it from the others. */
export function locationsAmong(
  findings: readonly LocatedFinding[],
  { hasOneOrigin }: { hasOneOrigin: boolean },
): (finding: LocatedFinding) => ShownLocation {
  const lookOf = (finding: LocatedFinding) =>
    JSON.stringify([finding.title, pathOf(finding, hasOneOrigin).path, ...inputOf(finding)]);
  // The same finding on two targets has the same anchor too, which would tell nothing.
  const anchorsByLook = new Map(
    [...groupBy(findings, lookOf)].map(([look, alike]) => [
      look,
      new Set(alike.map(({ matchedOn }) => matchedOn?.anchor)),
    ]),
  );

  return (finding) => {
    // Most anchors are hashes, which are worth their room only where nothing else differs.
    const hasTwin = (anchorsByLook.get(lookOf(finding))?.size ?? 0) > 1;
    const anchor = hasTwin ? shortened(finding.matchedOn?.anchor, MAX_ANCHOR_WIDTH) : '';
    const input = inputOf(finding).join(' ');
    const further = countFurtherPlaces(finding.affectedUrl, finding);
    return {
      ...pathOf(finding, hasOneOrigin),
      notes: (input && ` (${input})`) + (anchor && ` [${anchor}]`) + (further > 0 ? ` +${further}` : ''),
    };
  };
}

function pathOf(
  { affectedUrl, locations = [] }: LocatedFinding,
  hasOneOrigin: boolean,
): Omit<ShownLocation, 'notes'> {
  const url = URL.parse(affectedUrl);
  // Without the query, which mostly holds the scanner's own probe.
  if (url?.host) return { path: toPlainLine((hasOneOrigin ? '' : url.host) + url.pathname), cutAt: 'end' };

  const withLine = locations.find((location) => location.replace(/:\d+$/, '') === affectedUrl);
  return { path: toPlainLine(withLine ?? affectedUrl), cutAt: 'start' };
}

/** The method, unless it is GET, and the parameter. */
function inputOf({ matchedOn: { method, parameter } = {} }: LocatedFinding): string[] {
  return [method === 'GET' ? null : method, parameter]
    .map((name) => shortened(name, MAX_PARAMETER_WIDTH))
    .filter(Boolean);
}

/** Both ends stay, since long names tend to share one of them, as `form[billing][city]` and `form[billing][name]` do. */
const shortened = (name: string | null | undefined, width: number): string =>
  cutTo(toPlainLine(name ?? ''), width, 'middle');
