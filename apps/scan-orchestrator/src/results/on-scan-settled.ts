import { events, hasEnded, hints } from '@sortie/contracts';
import { sendHint } from '@sortie/service-kit';
import { consumer } from '../context.js';
import { lockScan } from '../scans/scan.js';
import { moveScan } from '../scans/transitions.js';
import { copyOpenFindings } from './copy-counts.js';

/** The findings are readable now, so the scan may show its outcome. */
export const onScanSettled = consumer(events.scanSettled, async ({ accountid, data }, context) => {
  const { scanId, findingsCount, urlsTested, openFindings } = data;

  await context.db.$transaction(async (tx) => {
    const { settledAt, outcome } = await lockScan(tx, accountid, scanId);
    if (settledAt || !outcome) return;

    const scan = await tx.scan.update({
      where: { id: scanId },
      data: {
        findingsCount,
        urlsTested,
        settledAt: context.clock.now(),
        ...(outcome === 'completed' && { progress: 100 }),
      },
    });
    if (!hasEnded(scan.status)) await moveScan(tx, context, scan, outcome);
    await tx.resultBatch.deleteMany({ where: { scanId } });
    await copyOpenFindings(tx, openFindings);
  });

  sendHint(context.bus, hints.scanSettled(scanId));
});
