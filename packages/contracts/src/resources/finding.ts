import { z } from 'zod';
import { count, id, severity, timestamp } from '../fields.js';

export const userStatus = z.enum(['open', 'in_progress', 'fixed', 'accepted_risk', 'false_positive']);
export type UserStatus = z.infer<typeof userStatus>;

export const findingScope = z.enum(['page', 'site']);

export const MAX_LOCATIONS = 100;
const locations = z.array(z.string()).describe(`The actual URLs where it was seen, up to ${MAX_LOCATIONS}.`);

export const matchedOn = z
  .object({
    version: z.int(),
    tool: z.string(),
    rule: z.string(),
    location: z.string(),
    method: z.string().nullable(),
    parameter: z.string().nullable(),
  })
  .meta({
    id: 'MatchedOn',
    description: 'The parts of the fingerprint. Results that share them are one finding.',
  });
export type MatchedOn = z.infer<typeof matchedOn>;

export const scanFinding = z
  .object({
    id,
    scanId: id,
    targetFindingId: id
      .nullable()
      .describe('The deduplicated finding; null until the first scan of it settles.'),
    title: z.string(),
    severity,
    cvssScore: z.number().nullable(),
    cvssVector: z.string().nullable(),
    cweId: z.string().nullable(),
    description: z.string(),
    evidence: z.string(),
    reproduction: z.array(z.string()),
    remediation: z.string(),
    affectedUrl: z.string(),
    locations,
    agent: z.string(),
    matchedOn,
    userStatus,
    position: count,
    createdAt: timestamp,
    updatedAt: timestamp,
  })
  .meta({ id: 'ScanFinding' });
export type ScanFinding = z.infer<typeof scanFinding>;

export const targetFinding = z
  .object({
    id,
    severity,
    title: z.string(),
    userStatus,
    affectedEndpoint: z.string(),
    cwe: z.string().nullable(),
    locations,
    matchedOn,
    lifecycle: z.object({
      targetId: id,
      fingerprint: z.string(),
      firstSeenScanId: id,
      lastSeenScanId: id,
      appearanceCount: count,
      doneAt: timestamp.nullable(),
      archivedAt: timestamp.nullable(),
      isArchived: z.boolean(),
      appearances: z
        .array(z.object({ scanId: id, severity, detectedAt: timestamp }))
        .describe('Oldest first.'),
    }),
  })
  .meta({ id: 'TargetFinding' });
export type TargetFinding = z.infer<typeof targetFinding>;
