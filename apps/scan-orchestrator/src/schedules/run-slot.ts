import { type InputOf, internal, type Skip } from '@sortie/contracts';
import { addSeconds, MINUTE, ServiceError } from '@sortie/service-kit';
import { type Context, operation, type Tx } from '../context.js';
import { engineNotPinned, findEngine } from '../engines/engines.js';
import type { License, Target } from '../generated/client.js';
import { refuseScheduling, withLicense } from '../licenses/license.js';
import { admitScan } from '../scans/admit-scan.js';
import { explainClaimDeadline } from '../scans/deadlines.js';
import { wakeRunners } from '../scans/queue.js';
import { isWaiting } from '../scans/scan-status.js';
import { lockScan } from '../scans/scan.js';
import { endScan } from '../scans/transitions.js';
import { extendWait } from '../scans/wait-for-turn.js';
import { decideOnce } from './decide-once.js';

type Slot = InputOf<typeof internal.runSlot>;

const FULL_SCAN = { queue: true, isRetest: false, preview: false };

export const runSlot = operation(internal.runSlot, async ({ input: slot }, context) => {
  const { accountId, scheduleId, targetId, modelPreset, engine } = slot;
  const offeredIn: string[] = [];

  const decision = await withLicense(context, accountId, (tx, license) =>
    decideOnce(tx, context, slot, async () => {
      const target = await tx.target.findUnique({ where: { id: targetId, accountId } });
      // The scheduler has yet to hear that the target is deleted, and the schedule with it.
      if (!target) return {};
      const skip = await findReasonToSkip(tx, context, license, target, slot);
      if (skip) return { skip };

      try {
        const request = { ...FULL_SCAN, scheduleId, targetId, modelPreset, engine };
        const admission = await admitScan(tx, context, license, request);
        offeredIn.push(...admission.offeredIn);
        return { scanId: admission.scan.id };
      } catch (error) {
        if (error instanceof ServiceError) return { skip: toSkip(error) };
        throw error;
      }
    }),
  );
  wakeRunners(context, accountId, offeredIn);
  return decision;
});

/** What stops a schedule, beyond what stops any scan. */
async function findReasonToSkip(
  tx: Tx,
  context: Context,
  license: License,
  target: Target,
  { scheduleId, engine }: Slot,
): Promise<Skip | undefined> {
  const refusal = refuseScheduling(license);
  if (refusal) return toSkip(refusal);
  if (target.archived)
    return {
      reason: 'target_archived',
      message: 'The target is archived. Bring it back, or disable the schedule.',
    };
  // `admitScan` would refuse the name as invalid, which it was not when the schedule was saved.
  if (!findEngine(context.settings, engine)) return toSkip(engineNotPinned(engine));

  const liveId = await findLiveScanId(tx, context, target, scheduleId);
  return liveId
    ? { reason: 'previous_scan_live', message: `The schedule's last scan, ${liveId}, had not ended.` }
    : undefined;
}

const toSkip = ({ code, message }: ServiceError): Skip => ({ reason: code, message });

/** A scan may wait for a day, so a daily schedule's would run out just after the next slot, and have it skipped. */
const LAST_WAIT_SECONDS = 10 * MINUTE;

/**
 * The id of the schedule's scan that is still waiting or running. One that is past its deadline but not yet swept, as
 * after an outage, does not count. One whose wait is over, or nearly, fails here, so that the new slot can run.
 */
async function findLiveScanId(
  tx: Tx,
  context: Context,
  { id: targetId, accountId }: Target,
  scheduleId: string,
): Promise<string | undefined> {
  const now = context.clock.now();
  const unended = await tx.scan.findMany({
    where: { targetId, scheduleId, outcome: null },
    select: { id: true },
  });

  for (const { id } of unended) {
    const scan = await lockScan(tx, accountId, id);
    if (isWaiting(scan.status) && scan.deadlineAt <= addSeconds(now, LAST_WAIT_SECONDS)) {
      if (await extendWait(tx, scan, now, LAST_WAIT_SECONDS)) return id;
      await endScan(tx, context, scan, 'failed', explainClaimDeadline(scan));
    } else if (!scan.outcome && scan.deadlineAt > now) return id;
  }
  return undefined;
}
