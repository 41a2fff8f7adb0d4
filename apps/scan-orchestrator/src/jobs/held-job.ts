import type { JobCaller } from '@sortie/contracts';
import { testingWindowAt } from '@sortie/domain';
import { leaseLost, ServiceError } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { runDeadline } from '../scans/deadlines.js';
import { refuseUnauthorized } from '../scans/refusals.js';
import { isWaiting } from '../scans/scan-status.js';
import { lockScan, rulesOfScan } from '../scans/scan.js';
import { endScan, moveScan } from '../scans/transitions.js';
import { findTarget, rulesOf } from '../targets/target.js';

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

/** The runner starts scanning on this reply. The window or the authorization may have ended while it pulled an image. */
export async function startIfAllowed(tx: Tx, context: Context, scan: Scan): Promise<Scan> {
  const [rules, now] = [rulesOfScan(scan), context.clock.now()];
  const target = await findTarget(tx, scan.accountId, scan.targetId);
  const reason = testingWindowAt(rules.testingWindows, now).isOpen
    ? (refuseUnauthorized(rules, now) ?? refuseUnauthorized(rulesOf(target), now))?.message
    : 'The testing window closed before the scan could start. Scan again in the next.';
  return reason ? endScan(tx, context, scan, 'preflight_failed', reason) : startRunning(tx, context, scan);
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
