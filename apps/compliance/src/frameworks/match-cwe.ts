import { groupBy, memoized } from '@sortie/domain';
import { CWE_PARENTS } from './cwe-parents.js';
import type { Control, Framework, Source } from './framework.js';

export interface CweMatch {
  readonly control: Control;
  /** The CWE that the control lists: the one asked about, or an ancestor of it. */
  readonly listedCweId: string;
  readonly source: Source;
}

const matchers = new WeakMap<Framework, (cweId: string) => readonly CweMatch[]>();

/**
 * The controls that a CWE such as `CWE-79` bears on, each once, in the framework's order. An unlisted CWE
 * counts as its nearest listed ancestors.
 */
export function matchCwe(framework: Framework, cweId: string | null): readonly CweMatch[] {
  if (cweId === null) return [];
  const matcher = matchers.get(framework) ?? matcherFor(framework);
  matchers.set(framework, matcher);
  return matcher(cweId);
}

/** Sorts things under the controls that their CWEs bear on, in the order given, each with how it got there. */
export function groupByControl<Item extends { cweId: string | null }>(framework: Framework, items: Item[]) {
  const matched = items.flatMap((item) =>
    matchCwe(framework, item.cweId).map((match) => ({ ...item, match })),
  );
  const groups = groupBy(matched, ({ match }) => match.control);
  return (control: Control): typeof matched => groups.get(control) ?? [];
}

function matcherFor(framework: Framework) {
  const pairs = listedPairs(framework);
  const listed = new Set(pairs.map(({ listedCweId }) => listedCweId));
  // It forgets, since users send the ids.
  return memoized((cweId) => {
    const nearest = nearestListed([cweId], listed);
    const matches = pairs.filter(({ listedCweId }) => nearest.includes(listedCweId));
    // A control may list two equally near ancestors, and a finding must not count against it twice.
    return matches.filter(({ control }, index) => control !== matches[index - 1]?.control);
  });
}

function listedPairs({ controls, sources }: Framework): CweMatch[] {
  return controls.flatMap((control) =>
    sources.flatMap((source) =>
      (control.cwes[source.id] ?? []).map((cwe) => ({ control, listedCweId: `CWE-${cwe}`, source })),
    ),
  );
}

function nearestListed(generation: readonly string[], listed: ReadonlySet<string>): readonly string[] {
  const found = generation.filter((cweId) => listed.has(cweId));
  if (found.length > 0 || generation.length === 0) return found;
  const parents = generation.flatMap((cweId) => CWE_PARENTS.get(cweId) ?? []);
  return nearestListed(parents, listed);
}
