import { type InputOf, internal, type Skip } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import { type Context, operation, type Tx } from '../context.js';
import { engineNotPinned, findEngine } from '../engines/engines.js';
import type { License, Target } from '../generated/client.js';
import { refuseScheduling, withLicense } from '../licenses/license.js';
import { admitScan } from '../scans/admit-scan.js';
import { wakeRunners } from '../scans/queue.js';
import { decideOnce } from './decide-once.js';
import { findLiveScanId } from './last-scan.js';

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
