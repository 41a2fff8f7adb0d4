import type { PresentStep } from '@sortie/projection';
import { groupByNode } from '../composition/nodes.js';
import { toOutline } from '../composition/outline.js';
import { toScanRecord } from '../composition/scan-notes.js';
import type { Store } from '../context.js';
import { toNodeKey } from '../stored.js';
import { readScanLog } from './scan-log.js';
import { type Text, writeTexts } from './write-texts.js';

/** Brings the current text of each of a target's reports up to date. It adds no report, and touches no snapshot. */
export async function refreshReports(store: Store, step: PresentStep): Promise<void> {
  const targetId = step.target.id;
  const texts = await writeCurrentTexts(store, step);

  await store.db.$transaction(async (tx) => {
    if (!(await step.claim(tx))) return;
    const updatedAt = store.clock.now();
    const reports = await tx.report.findMany({
      where: { targetId },
      select: { id: true, nodeKey: true, digest: true },
    });
    for (const { id, nodeKey, digest } of reports) {
      const text = texts.get(nodeKey);
      if (text && text.digest !== digest)
        await tx.report.updateMany({ where: { id }, data: { ...text, updatedAt } });
    }
  });
}

async function writeCurrentTexts(store: Store, step: PresentStep): Promise<Map<string, Text>> {
  const { id: targetId, domain } = step.target;
  const scans = toScanRecord(await readScanLog(store.db, targetId));
  if (!scans) return new Map();

  const reports = await store.db.report.findMany({ where: { targetId }, select: { nodeKey: true } });
  const all = await step.findings();
  const nodes = groupByNode(all);
  const outlines = reports.map((report) => {
    const nodeKey = toNodeKey(report.nodeKey);
    return toOutline({
      domain,
      scans,
      nodeKey,
      findings: nodeKey === null ? all : (nodes.get(nodeKey) ?? []),
    });
  });
  return writeTexts(store, targetId, outlines);
}
