import { events, type OpenFindings } from '@sortie/contracts';
import { consumer, type Tx } from '../context.js';
import { announceFindings, fetchUnannounced } from '../messages/announce-findings.js';
import { lockScan } from '../scans/scan.js';

// What other services report of a scan or target. Each copy moves only forwards, so a repeated or late event changes nothing.

export const onScanCounted = consumer(
  events.scanCounted,
  async ({ accountid, data: { scanId, sequence, findingsCount } }, context) => {
    await context.db.scan.updateMany({
      where: { id: scanId, settledAt: null, countedSequence: { lt: sequence } },
      data: { findingsCount, countedSequence: sequence, updatedAt: context.clock.now() },
    });

    const findings = await fetchUnannounced(context, scanId, findingsCount);
    if (findings.length === 0) return;
    await context.db.$transaction(async (tx) =>
      announceFindings(tx, await lockScan(tx, accountid, scanId), findings),
    );
  },
);

export const onOpenFindingsCounted = consumer(events.openFindingsCounted, ({ data }, { db }) =>
  copyOpenFindings(db, data),
);

export async function copyOpenFindings(tx: Tx, { targetId, version, count }: OpenFindings): Promise<void> {
  await tx.target.updateMany({
    where: { id: targetId, openFindingsVersion: { lt: version } },
    data: { openFindingsCount: count, openFindingsVersion: version },
  });
}

export const onScanReported = consumer(events.scanReported, async ({ data }, { db }) => {
  await db.scan.updateMany({ where: { id: data.scanId }, data: { reportReady: true } });
});
