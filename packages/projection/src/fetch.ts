import { type Cursor, type Excerpt, internal, type SnapshotFinding } from '@sortie/contracts';
import { chunksOf } from '@sortie/domain';
import { ask, type Bus } from '@sortie/service-kit';

const EXCERPTS_PER_READ = 200;

/** What the owners say of a target now. It has no head until a scan has settled. */
export async function readLatest(bus: Bus, targetId: string) {
  const [[target], [head]] = await Promise.all([
    ask(bus, internal.readTargetProfiles, { ids: [targetId] }),
    ask(bus, internal.listTargetHeads, { targetId, limit: 1 }),
  ]);
  return { target, head };
}

export async function readSnapshot(
  bus: Bus,
  { scanNumber, lastChangeId }: Cursor,
  query: { targetId: string; isPresent: boolean; changedSince: number },
): Promise<SnapshotFinding[]> {
  const findings: SnapshotFinding[] = [];
  for (let after: string | null = ''; after !== null;) {
    const page: { findings: SnapshotFinding[]; next: string | null } = await ask(bus, internal.readSnapshot, {
      ...query,
      scanNumber,
      lastChangeId,
      after,
    });
    findings.push(...page.findings);
    after = page.next;
  }
  return findings;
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
