import { events, type OpenFindings } from '@sortie/contracts';
import { consumer, type Tx } from '../context.js';

// Each copy moves only forwards, so a repeated or late event changes nothing.

export const onScanCounted = consumer(
  events.scanCounted,
  async ({ data: { scanId, sequence, findingsCount } }, { db }) => {
    await db.scan.updateMany({
      where: { id: scanId, settledAt: null, countedSequence: { lt: sequence } },
      data: { findingsCount, countedSequence: sequence },
    });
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
