import { isOpen, type SnapshotFinding } from '@sortie/contracts';
import { countSeverities, SEVERITIES } from '@sortie/domain';

export const MAX_NODES = 20;

/** A host and its first path segment. A finding in code has neither. */
export function nodeOf({ route }: Pick<SnapshotFinding, 'route'>): string | undefined {
  const [, host, segment = '/'] = /^[a-z][a-z\d+.-]*:\/\/([^/]+)(\/[^/]*)?/.exec(route ?? '') ?? [];
  return host === undefined ? undefined : host + segment;
}

export function groupByNode(findings: SnapshotFinding[]): Map<string, SnapshotFinding[]> {
  const groups = new Map<string, SnapshotFinding[]>();
  for (const finding of findings) {
    const key = nodeOf(finding);
    if (key === undefined) continue;
    const group = groups.get(key) ?? [];
    group.push(finding);
    groups.set(key, group);
  }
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

  nodes.sort((a, b) => {
    const differing = SEVERITIES.find((severity) => a.counts[severity] !== b.counts[severity]);
    return differing ? b.counts[differing] - a.counts[differing] : a.key < b.key ? -1 : 1;
  });
  return nodes.slice(0, MAX_NODES).map(({ key }) => key);
}
