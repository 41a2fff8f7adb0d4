import { internal, type Cursor, type SnapshotFinding } from '@sortie/contracts';
import { ask, type Runtime } from '@sortie/service-kit';
import type { FollowedTarget, Projection, ScanStep } from './projection.js';
import { claimPresent, claimScan, isAhead, isBehind, readPositions } from './positions.js';
import { readSnapshot } from './read.js';

const AHEAD =
  'This service knows of changes to a target that its owners do not. Restore all databases to one moment.';

/** What the owners say of a target now. It has no head until a scan has settled. */
export async function readLatest({ bus }: Runtime, targetId: string) {
  const [[target], [head]] = await Promise.all([
    ask(bus, internal.readTargetProfiles, { ids: [targetId] }),
    ask(bus, internal.listTargetHeads, { targetId, limit: 1 }),
  ]);
  return { target, head };
}

/**
 * Takes a projection through whatever it lacks of one target. False if it had to stop short: for a shutdown, or at a scan
 * that does not show its outcome yet, which will be announced when it does.
 */
export async function catchUp(
  runtime: Runtime,
  projection: Projection,
  targetId: string,
  stopping: AbortSignal,
): Promise<boolean> {
  const readPosition = async () => (await readPositions(runtime, [targetId])).get(targetId);
  const isStopping = () => stopping.aborted;

  // Again only after losing a claim to a replica that knew something newer, and something older.
  while (!isStopping()) {
    // In this order, since no replica can be past a head that is read after its position.
    const position = await readPosition();
    const { target, head } = await readLatest(runtime, targetId);
    if (!target || !head) return true;
    if (position && isAhead(position, head, target)) throw new Error(AHEAD);
    if (!isBehind(position, head, target)) return true;

    let findings = findingsAt(runtime, target, head, true);
    for (let number = (position?.scanNumber ?? 0) + 1; number <= head.scanNumber; number++) {
      const step = isStopping() ? undefined : await stepOfScan(runtime, target, number);
      if (!step) return false;
      await projection.addScan(step);
      if (step.scan.version === head.version) findings = step.findings;
    }
    await projection.refresh({ target, findings, claim: (tx) => claimPresent(tx, target, head) });
    if (!isBehind(await readPosition(), head, target)) return true;
  }
  return false;
}

async function stepOfScan(
  runtime: Runtime,
  target: FollowedTarget,
  scanNumber: number,
): Promise<ScanStep | undefined> {
  const settled = await ask(runtime.bus, internal.readSettledScan, { targetId: target.id, scanNumber });
  const profile = await ask(runtime.bus, internal.readScanProfile, { scanId: settled.id });
  if (!profile) return undefined;
  return {
    target,
    scan: { ...settled, ...profile },
    findings: findingsAt(runtime, target, settled, false),
    claim: (tx) => claimScan(tx, target, scanNumber),
  };
}

function findingsAt({ bus }: Runtime, target: FollowedTarget, moment: Cursor, isPresent: boolean) {
  let findings: Promise<SnapshotFinding[]> | undefined;
  return () => (findings ??= readSnapshot(bus, target.id, moment, isPresent));
}
