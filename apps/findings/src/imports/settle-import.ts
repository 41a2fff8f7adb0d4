import type { ImportSummary, ScanFacts } from '@sortie/contracts';
import type { Context, Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { settleScan } from '../lifecycle/settle-scan.js';
import { lockTarget } from '../locks.js';
import { refuseIfAnotherApps } from './other-app.js';
import type { Upload } from './worker.js';

/** Settles a file's scan, in the transaction that stored its findings. */
export async function settleImport(
  tx: Tx,
  context: Context,
  { scan, facts, upload }: { scan: Scan; facts: ScanFacts; upload: Upload },
  { closeMissing, force }: { closeMissing: boolean; force: boolean },
) {
  const { format, parsed, tools, digest: fileHash, warnings } = upload;

  // Under the lock, so that of two imports of one file at once, the second is the repeat.
  await lockTarget(tx, scan);
  if (closeMissing && upload.isElsewhere && !force) await refuseIfAnotherApps(tx, scan, tools);
  const first = force
    ? null
    : await tx.scan.findFirst({
        where: { targetId: scan.targetId, fileHash, preview: false },
        orderBy: { startedAt: 'asc' },
      });
  await tx.scan.update({ where: { id: scan.id }, data: { fileHash, tools } });

  const file = {
    tools,
    closeMissing,
    firstImportedAt: (scan.preview ? null : first?.startedAt) ?? undefined,
  };
  const { settlement, tally } = await settleScan(tx, context, facts, file);

  const summary: ImportSummary = { format, parsed, ...tally, warnings: [...warnings] };
  if (first) {
    const effect = scan.preview
      ? 'so its results may be out of date'
      : 'so it changed no status. Use force to treat it as new';
    summary.warnings.push({
      code: 'imported_before',
      message: `This file was imported before, as the scan ${first.id}, ${effect}.`,
    });
  }
  return { settlement, summary };
}
