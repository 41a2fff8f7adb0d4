import { internal, type SnapshotFinding } from '@sortie/contracts';
import { ask, type SqlTransaction } from '@sortie/service-kit';
import { readLatest, readSnapshot } from './fetch.js';
import {
  claimChanges,
  claimScan,
  isAhead,
  isBehind,
  positionsIn,
  readPosition,
  type Service,
} from './positions.js';
import type { Projection } from './projection.js';

const AHEAD =
  'This service knows of changes to a target that its owners do not. Restore all databases to one moment.';

/**
 * Takes a projection through whatever it lacks of one target. False if it had to stop short: for a shutdown, or at a
 * scan that does not show its outcome yet, which will be announced when it does.
 */
export async function catchUp<Tx extends SqlTransaction>(
  { bus, db }: Service<Tx>,
  projection: Projection<Tx>,
  targetId: string,
  stopping: AbortSignal,
): Promise<boolean> {
  const isStopping = () => stopping.aborted;
  const storeOnce = (claim: (tx: Tx) => Promise<boolean>, store: (tx: Tx) => Promise<void>) =>
    db.$transaction(async (tx) => {
      const isClaimed = await claim(tx);
      if (isClaimed) await store(tx);
      return isClaimed;
    });

  // Again only after losing a claim to a replica that may not have known all that this one does.
  while (!isStopping()) {
    // In this order, since no replica can be past a head that is read after its position.
    const position = await readPosition(db, targetId);
    const { target, head } = await readLatest(bus, targetId);
    if (!target || !head) return true;
    if (position && isAhead(position, head, target)) {
      // The copy has changes that were lost, and no later revision will undo them.
      await positionsIn(db)
        .updateTable('targets')
        .set({ copiedVersion: 0 })
        .where('id', '=', targetId)
        .execute();
      throw new Error(AHEAD);
    }
    if (!isBehind(position, head, target)) return true;

    const changedSince = position?.scanNumber === head.scanNumber ? position.copiedVersion : 0;
    let readChanges = () => readSnapshot(bus, head, { targetId, isPresent: true, changedSince });
    for (let scanNumber = (position?.scanNumber ?? 0) + 1; scanNumber <= head.scanNumber; scanNumber++) {
      const settled = await ask(bus, internal.readSettledScan, { targetId, scanNumber });
      const profile = await ask(bus, internal.readScanProfile, { scanId: settled.id });
      if (!profile || isStopping()) return false;

      let read: Promise<SnapshotFinding[]> | undefined;
      const findings = () =>
        (read ??= readSnapshot(bus, settled, { targetId, isPresent: false, changedSince: 0 }));
      await projection.addScan({
        target,
        scan: { ...settled, ...profile },
        findings,
        commit: (store) => storeOnce((tx) => claimScan(tx, target, scanNumber), store),
      });
      if (settled.version === head.version) readChanges = findings;
    }

    const isFindingsOnly = changedSince > 0 && position?.profileVersion === target.version;
    const changes = { targetId, scanNumber: head.scanNumber, findings: await readChanges(), isFindingsOnly };
    const claim = (tx: Tx) => claimChanges(tx, target, head, changedSince);
    if (await storeOnce(claim, (tx) => projection.applyChanges(tx, changes))) return true;
  }
  return false;
}
