import { events } from '@sortie/contracts';
import type { ScanStep } from '@sortie/projection';
import { addSeconds, DAY, newId } from '@sortie/service-kit';
import { groupByNode, worstNodes } from '../composition/nodes.js';
import { type ScanNote, sourceOf, toScanNote } from '../composition/scan-notes.js';
import type { Store, Tx } from '../context.js';
import { asJson, WHOLE_TARGET } from '../stored.js';
import { composeTexts, readHistory } from './compose-texts.js';

/** Logs the scan and, if it completed, adds a snapshot to the target's report and to those of its worst nodes. */
export async function addScan(store: Store, step: ScanStep<Tx>): Promise<void> {
  const { target, scan } = step;
  const { id: targetId, accountId } = target;
  const note = toScanNote(scan);
  const isCompleted = scan.outcome === 'completed';
  const texts = isCompleted ? await composeSnapshots(store, step, note) : [];

  await step.commit(async (tx) => {
    // One that never started says nothing of the target.
    if (isCompleted || scan.startedAt)
      await tx.scan.create({
        data: { targetId, number: note.number, isCompleted, source: sourceOf(note), note: asJson(note) },
      });

    const updatedAt = store.clock.now();
    for (const [nodeKey, text] of texts) {
      const { id: reportId, snapshotCount: number } = await tx.report.upsert({
        where: { targetId_nodeKey: { targetId, nodeKey } },
        create: { ...text, updatedAt, id: newId(), accountId, targetId, nodeKey, snapshotCount: 1 },
        update: { ...text, updatedAt, snapshotCount: { increment: 1 } },
        select: { id: true, snapshotCount: true },
      });
      await tx.snapshot.createMany({
        data: { ...text, id: newId(), reportId, number, scanId: scan.id, generatedAt: scan.settledAt },
      });
      if (nodeKey === WHOLE_TARGET) await announce(tx, store, step, reportId);
    }
  });
}

async function composeSnapshots({ db, bus }: Store, step: ScanStep<Tx>, note: ScanNote) {
  const { notes, points } = await readHistory(db, step.target.id);
  const findings = await step.findings();
  const source = { domain: step.target.domain, findings, notes: [...notes, note], points };
  return composeTexts(bus, source, [WHOLE_TARGET, ...worstNodes(groupByNode(findings))], note.endedAt);
}

async function announce(tx: Tx, { outbox, clock }: Store, { target, scan }: ScanStep<Tx>, reportId: string) {
  await outbox.add(tx, target.accountId, events.scanReported, [{ scanId: scan.id }]);
  // Catching up on months of scans must not send months of messages.
  if (new Date(scan.settledAt) < addSeconds(clock.now(), -DAY)) return;
  const ready = { reportId, targetId: target.id, scanId: scan.id };
  await outbox.add(tx, target.accountId, events.reportReady, [ready]);
}
