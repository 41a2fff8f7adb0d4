import type { JobCaller } from '@sortie/contracts';
import { testingWindowAt } from '@sortie/domain';
import { leaseLost, ServiceError } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { runDeadline } from '../scans/deadlines.js';
import { isWaiting } from '../scans/scan-status.js';
import { lockScan, rulesOfScan } from '../scans/scan.js';
import { moveScan } from '../scans/transitions.js';

export function sequenceGap(field: string, expected: number): ServiceError {
  const message = `Expected ${expected}`;
  return new ServiceError('sequence_gap', `The ${field} is out of step: expected ${expected}.`, [
    { path: field, message },
  ]);
}

/** Locks the scan, provided that the caller's attempt is still the one that counts. */
export async function lockHeldScan(tx: Tx, { accountId, scanId, attempt }: JobCaller): Promise<Scan> {
  const scan = await lockScan(tx, accountId, scanId);
  if (scan.attempt !== attempt || isWaiting(scan.status)) throw leaseLost();
  return scan;
}

/** The time limit counts from here, not from the claim. */
export function startRunning(tx: Tx, context: Context, scan: Scan): Promise<Scan> {
  const [rules, now] = [rulesOfScan(scan), context.clock.now()];
  // If the window has closed since the claim, the claim's deadline already says when.
  const { isOpen } = testingWindowAt(rules.testingWindows, now);
  return moveScan(
    tx,
    context,
    scan,
    'running',
    isOpen ? { deadlineAt: runDeadline(context, rules, now) } : {},
  );
}
