import { z } from 'zod';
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
