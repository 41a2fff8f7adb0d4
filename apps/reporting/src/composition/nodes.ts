import { isOpen, type SnapshotFinding } from '@sortie/contracts';
import { compareCounts, compareTexts, countSeverities, groupBy } from '@sortie/domain';

export const MAX_NODES = 20;

/** A host and its first path segment. A finding in code has neither. */
export function nodeOf({ route }: Pick<SnapshotFinding, 'route'>): string | undefined {
  const [, host, segment = '/'] = /^[a-z][a-z\d+.-]*:\/\/([^/]+)(\/[^/]*)?/.exec(route ?? '') ?? [];
  return host === undefined ? undefined : host + segment;
}

export function groupByNode(findings: SnapshotFinding[]): Map<string, SnapshotFinding[]> {
  const groups = groupBy(findings, (finding) => nodeOf(finding) ?? '');
  groups.delete('');
  return groups;
}

/** The nodes that get a snapshot. One node alone gets none, since it would repeat the whole target's. */
export function worstNodes(groups: Map<string, SnapshotFinding[]>): string[] {
  const nodes = [...groups]
    .filter(([, findings]) => findings.some(({ userStatus }) => userStatus !== 'false_positive'))
    .map(([key, findings]) => ({
      key,
      counts: countSeverities(findings.filter(({ userStatus }) => isOpen(userStatus))),
    }));
  if (nodes.length < 2) return [];

  nodes.sort((a, b) => compareCounts(a.counts, b.counts) || compareTexts(a.key, b.key));
  return nodes.slice(0, MAX_NODES).map(({ key }) => key);
}
