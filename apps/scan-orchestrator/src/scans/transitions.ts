import { events, hasEnded, type ScanOutcome, type ScanStatus, type Target } from '@sortie/contracts';
import type { Context, Tx } from '../context.js';
import { refundIfDue } from '../credits/ledger.js';
import type { Prisma, Scan } from '../generated/client.js';
import { statusMessage } from '../messages/message.js';
import { addMessages } from '../messages/store.js';
import { NEXT_STATUSES } from './scan-status.js';
import { findingsCountOf, incompleteOf } from './scan.js';

export type ScanChanges = Omit<Prisma.ScanUncheckedUpdateInput, 'status' | 'version'>;

const EVENT_OF_OUTCOME = {
  completed: events.scanCompleted,
  failed: events.scanFailed,
  preflight_failed: events.scanFailed,
  cancelled: events.scanCancelled,
};

/** The only way that a status changes, so that no move can skip its check, refund or events. The scan must be locked. */
export async function moveScan(
  tx: Tx,
  { clock, outbox }: Context,
  scan: Scan,
  status: ScanStatus,
  changes: ScanChanges = {},
) {
  if (!NEXT_STATUSES[scan.status].includes(status))
    throw new Error(`A scan cannot go from ${scan.status} to ${status}`);

  const now = clock.now();
  const isStart = status === 'running' && scan.startedAt === null;
  const refund = await refundIfDue(tx, scan, status, now);
  const moved = await tx.scan.update({
    where: { id: scan.id },
    data: {
      ...changes,
      status,
      version: { increment: 1 },
      creditsRefunded: { increment: refund },
      updatedAt: now,
      ...(isStart && { startedAt: now }),
      ...(hasEnded(status) && { completedAt: now, outcome: status }),
    },
  });
  await addMessages(tx, scan, [statusMessage(status, now, scan.status)]);
  const incomplete = incompleteOf(moved);
  if (status === 'completed' && !moved.preview && moved.parentScanId === null) {
    const lastScan: Target['lastScan'] = { id: scan.id, incomplete: incomplete?.reason ?? null };
    await tx.target.update({ where: { id: scan.targetId }, data: { lastScan } });
  }

  const event = hasEnded(status) ? EVENT_OF_OUTCOME[status] : isStart && events.scanStarted;
  if (event) {
    const { id: scanId, targetId, version, parentScanId, preview, executionMode, error } = moved;
    await outbox.add(tx, scan.accountId, event, [
      {
        scanId,
        targetId,
        version,
        status,
        isRetest: parentScanId !== null,
        preview,
        executionMode,
        findingsCount: findingsCountOf(moved),
        error,
        incomplete,
      },
    ]);
  }
  return moved;
}

/** Closes the scan to uploads, and tells the findings service that it can settle. */
export async function sealScan(
  tx: Tx,
  { clock, outbox }: Context,
  scan: Scan,
  changes: ScanChanges = {},
): Promise<Scan> {
  await outbox.add(tx, scan.accountId, events.scanResultsChanged, [{ scanId: scan.id }]);
  const now = clock.now();
  return tx.scan.update({ where: { id: scan.id }, data: { ...changes, sealedAt: now, updatedAt: now } });
}

/**
 * Commits an outcome, which frees the slot. A scan that has run shows it only once it has settled,
 * so that whoever sees `completed` or `failed` can read every finding.
 */
export async function endScan(
  tx: Tx,
  context: Context,
  scan: Scan,
  outcome: ScanOutcome,
  error: string | null,
) {
  const sealed = await sealScan(tx, context, scan, { outcome, error });
  if (scan.startedAt === null || outcome === 'cancelled') return moveScan(tx, context, sealed, outcome);
  return scan.status === 'stale' && outcome === 'completed'
    ? moveScan(tx, context, sealed, 'running')
    : sealed;
}
