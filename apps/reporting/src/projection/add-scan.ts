import { events } from '@sortie/contracts';
import { addSeconds, DAY, newId } from '@sortie/service-kit';
import type { ScanStep } from '@sortie/projection';
import { groupByNode, worstNodes } from '../composition/nodes.js';
import { toOutline } from '../composition/outline.js';
import { type ScanNote, toScanNote, toScanRecord } from '../composition/scan-notes.js';
import type { Store, Tx } from '../context.js';
import { WHOLE_TARGET } from '../stored.js';
import { logScan, readScanLog } from './scan-log.js';
import { type Text, writeTexts } from './write-texts.js';

/** Logs the scan and, if it completed, adds a snapshot to the target's report and to those of its worst nodes. */
export async function addScan(store: Store, step: ScanStep): Promise<void> {
  const note = toScanNote(step.scan);
  const texts = await writeSnapshots(store, step, note);

  await store.db.$transaction(async (tx) => {
    if (!(await step.claim(tx))) return;
    // One that never started says nothing of the target.
    if (note.outcome === 'completed' || step.scan.startedAt) await logScan(tx, step.target.id, note);
    const now = store.clock.now();
    for (const [nodeKey, text] of texts) {
      const reportId = await appendSnapshot(tx, step, nodeKey, text, now);
      if (nodeKey === WHOLE_TARGET) await announce(tx, store, step, reportId);
    }
  });
}

async function writeSnapshots(store: Store, step: ScanStep, note: ScanNote): Promise<Map<string, Text>> {
  const { id: targetId, domain } = step.target;
  const scans =
    note.outcome === 'completed' && toScanRecord([...(await readScanLog(store.db, targetId)), note]);
  if (!scans) return new Map();

  const findings = await step.findings();
  const nodes = groupByNode(findings);
  const outlines = [
    toOutline({ domain, scans, nodeKey: null, findings }),
    ...worstNodes(nodes).map((nodeKey) =>
      toOutline({ domain, scans, nodeKey, findings: nodes.get(nodeKey) ?? [] }),
    ),
  ];
  return writeTexts(store, targetId, outlines, note.endedAt);
}

async function appendSnapshot(
  tx: Tx,
  { target, scan }: ScanStep,
  nodeKey: string,
  text: Text,
  updatedAt: Date,
) {
  const { id: targetId, accountId } = target;
  const report = await tx.report.upsert({
    where: { targetId_nodeKey: { targetId, nodeKey } },
    create: { ...text, updatedAt, id: newId(), accountId, targetId, nodeKey, snapshotCount: 1 },
    update: { ...text, updatedAt, snapshotCount: { increment: 1 } },
    select: { id: true, snapshotCount: true },
  });
  await tx.snapshot.createMany({
    data: {
      ...text,
      id: newId(),
      reportId: report.id,
      number: report.snapshotCount,
      scanId: scan.id,
      generatedAt: scan.settledAt,
    },
  });
  return report.id;
}

async function announce(tx: Tx, { outbox, clock }: Store, { target, scan }: ScanStep, reportId: string) {
  await outbox.add(tx, target.accountId, events.scanReported, [{ scanId: scan.id }]);
  // Catching up on months of scans must not send months of messages.
  if (new Date(scan.settledAt) < addSeconds(clock.now(), -DAY)) return;
  await outbox.add(tx, target.accountId, events.reportReady, [
    { reportId, targetId: target.id, scanId: scan.id },
  ]);
}
