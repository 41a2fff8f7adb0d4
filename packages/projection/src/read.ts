import { type Excerpt, internal, type Cursor, type SnapshotFinding } from '@sortie/contracts';
import { chunksOf, memoized } from '@sortie/domain';
import { ask, type Bus } from '@sortie/service-kit';

const EXCERPTS_PER_READ = 200;

export async function readSnapshot(
  bus: Bus,
  targetId: string,
  { scanNumber, lastChangeId }: Cursor,
  isPresent: boolean,
): Promise<SnapshotFinding[]> {
  const findings: SnapshotFinding[] = [];
  const shared = memoized((text) => text);
  for (let after: string | null = ''; after !== null;) {
    const page: { findings: SnapshotFinding[]; next: string | null } = await ask(bus, internal.readSnapshot, {
      targetId,
      scanNumber,
      lastChangeId,
      isPresent,
      after,
    });
    for (const finding of page.findings) findings.push(withSharedTexts(finding, shared));
    after = page.next;
  }
  return findings;
}

/** Most findings have the same times and scan as their neighbours, and need no copies of their own. */
function withSharedTexts(finding: SnapshotFinding, shared: (text: string) => string): SnapshotFinding {
  for (const key of ['firstSeenAt', 'lastSeenAt', 'lastSeenScanId'] as const)
    finding[key] = shared(finding[key]);
  finding.place.movedAt = shared(finding.place.movedAt);
  return finding;
}

/** The text of these findings, by the id of the appearance. It never changes. */
export async function readExcerpts(
  bus: Bus,
  findings: { appearanceId: string }[],
  maxLength: number,
): Promise<Map<string, Excerpt>> {
  const excerpts = new Map<string, Excerpt>();
  const ids = [...new Set(findings.map(({ appearanceId }) => appearanceId))];
  for (const appearanceIds of chunksOf(ids, EXCERPTS_PER_READ)) {
    for (const excerpt of await ask(bus, internal.readExcerpts, { appearanceIds, maxLength }))
      excerpts.set(excerpt.appearanceId, excerpt);
  }
  return excerpts;
}
