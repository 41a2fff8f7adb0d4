import { z } from 'zod';
import { count, namedObject, pageFields, timestamp } from '../fields.js';
import { creditStatus } from './credits.js';
import { modelPreset, scan, scanDetail } from './scan.js';

// The older shape of a scan, which an account on the `credits` plan gets.

export const creditScan = scan
  .pick({
    id: true,
    targetId: true,
    isRetest: true,
    parentScanId: true,
    scheduleId: true,
    engine: true,
    preview: true,
    creditsCharged: true,
    creditsRefunded: true,
    queuePosition: true,
    estimatedStartAt: true,
    waitingFor: true,
    findingsCount: true,
    incomplete: true,
    error: true,
    startedAt: true,
    completedAt: true,
    createdAt: true,
    updatedAt: true,
  })
  .extend({
    target: z.object({ domain: z.string() }),
    status: creditStatus,
    modelPreset,
    duration: count.nullable().describe('In seconds, once a scan that started has ended.'),
  })
  .meta({ id: 'CreditScan' });
export type CreditScan = z.infer<typeof creditScan>;

const agent = z.object({ status: z.string() });

export const creditScanDetail = namedObject('CreditScanDetail', {
  ...creditScan.shape,
  ...scanDetail.pick({ reportReady: true, progress: true, warnings: true }).shape,
  target: z.object({ domain: z.string(), verified: z.literal(true) }),
  agents: z.object({ recon: agent, pentester: agent, lead: agent, reporter: agent }).catchall(agent),
});
export type CreditScanDetail = z.infer<typeof creditScanDetail>;

export const creditScanPage = z.object({ data: z.array(creditScan), pagination: z.object(pageFields) });

export const creditCancellation = z.object({
  id: scan.shape.id,
  status: z.literal('cancelled'),
  creditsRefunded: count.describe('What this request gave back.'),
  cancelledAt: timestamp,
});
