import { z } from 'zod';
import { slot, targetCopy, withdrawal } from '../events.js';
import { id, timestamp } from '../fields.js';
import { modelPreset } from '../resources/scan.js';
import { skip } from '../resources/schedule.js';
import { orchestratorOperation } from './define-operation.js';

/** What became of a slot. It is decided once, and every later request gets the same answer. */
const slotDecision = z.discriminatedUnion('outcome', [
  z.object({ outcome: z.literal('triggered'), decidedAt: timestamp, scanId: id }),
  z.object({ outcome: z.literal('skipped'), decidedAt: timestamp, skip }),
  z.object({ outcome: z.literal('withdrawn') }),
]);
export type SlotDecision = z.infer<typeof slotDecision>;

export const scheduling = {
  checkSchedule: orchestratorOperation({
    name: 'schedules.check',
    calledBy: ['scheduler'],
    body: z.object({
      accountId: id,
      targetId: id,
      engine: z.string().optional(),
      isEnabling: z.boolean().describe('Only then must the licence and the target allow schedules.'),
    }),
    output: targetCopy,
    // Well within the deadline of the request that waits for it.
    deadlineSeconds: 10,
  }),
  readTargetCopies: orchestratorOperation({
    name: 'targets.readCopies',
    calledBy: ['scheduler'],
    body: z.object({ accountId: id, ids: z.array(id) }),
    output: z.array(targetCopy).describe("Those of them that are the account's."),
  }),
  runSlot: orchestratorOperation({
    name: 'schedules.runSlot',
    calledBy: ['scheduler'],
    body: slot.extend({ accountId: id, modelPreset, engine: z.string() }),
    output: slotDecision,
  }),
  withdrawSlots: orchestratorOperation({
    name: 'schedules.withdrawSlots',
    calledBy: ['scheduler'],
    body: withdrawal.extend({ accountId: id }),
    output: slotDecision.describe('That of the last of them.'),
    // A person may be waiting, and an event does the same if this fails.
    deadlineSeconds: 3,
  }),
};
