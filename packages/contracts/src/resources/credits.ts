import { z } from 'zod';
import { count, id, namedObject, timestamp } from '../fields.js';
import { type ScanStatus, scanStatus } from './scan.js';

export const creditStatus = scanStatus.extract([
  'queued',
  'provisioning',
  'running',
  'completed',
  'failed',
  'cancelled',
]);
export type CreditStatus = z.infer<typeof creditStatus>;

const CREDIT_STATUSES: Record<ScanStatus, CreditStatus> = {
  queued: 'queued',
  pending_runner: 'queued',
  assigned: 'provisioning',
  provisioning: 'provisioning',
  running: 'running',
  stale: 'running',
  completed: 'completed',
  failed: 'failed',
  preflight_failed: 'failed',
  cancelled: 'cancelled',
};

/** How a status shows to an account on the `credits` plan. */
export const creditStatusOf = (status: ScanStatus): CreditStatus => CREDIT_STATUSES[status];

/** The query of a route that answers a `credits` account in its own shape. The SDK always sends it. */
export const shapeQuery = z.object({
  shape: z
    .enum(['current'], 'Use current, or leave it out')
    .optional()
    .describe('`current` answers an account on the `credits` plan as it would any other.'),
});

/** Far enough below a 32-bit integer's limit that refunds on top of it fit too. */
export const MAX_CREDITS = 1_000_000_000;

export const creditAmount = z
  .int()
  .min(-MAX_CREDITS)
  .max(MAX_CREDITS)
  .refine((amount) => amount !== 0, 'Use a whole number other than 0')
  .describe('A negative amount corrects a mistake. It cannot take the balance below zero.');

export const creditEntry = namedObject('CreditEntry', {
  id,
  reason: z.enum(['grant', 'correction', 'charge', 'refund']),
  amount: z.int().describe('Negative for a correction or a charge.'),
  scanId: id.nullable(),
  createdAt: timestamp,
});
export type CreditEntry = z.infer<typeof creditEntry>;

export const addedCredits = z.object({ balance: count, entry: creditEntry });

export const creditQuote = z.object({
  credits: count.describe("The preset's price, which is 0 on the `self_hosted` plan."),
  discount: count.nullable().describe('The credits that a retest saves.'),
  finalCredits: count.describe('What would be charged.'),
  remaining: z.object({ before: count, after: z.int().describe('Below zero by as much as is lacking.') }),
  canAfford: z.boolean(),
});
export type CreditQuote = z.infer<typeof creditQuote>;
