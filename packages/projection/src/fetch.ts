import { type Cursor, type InputOf, internal, type SnapshotFinding } from '@sortie/contracts';
import { ask, type Bus } from '@sortie/service-kit';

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
    const input: InputOf<typeof internal.readSnapshot> = { ...query, scanNumber, lastChangeId, after };
    const page = await ask(bus, internal.readSnapshot, input);
    findings.push(...page.findings);
    after = page.next;
  }
  return findings;
}
