import { z } from 'zod';
import { count, id, namedObject, timestamp, visibility } from '../fields.js';
import { targetRules } from './rules.js';
import { incompleteReason } from './scan.js';

export const target = namedObject('Target', {
  id,
  domain: z.string(),
  displayUrl: z.string(),
  scanUrl: z.string(),
  visibility,
  executionMode: z.string(),
  authConfigMode: z.string(),
  network: z.string(),
  runnerIds: z.array(id).describe('The runners that it is pinned to. Empty for any runner of its network.'),
  tags: z.array(z.string()),
  owner: z.string().nullable(),
  archived: z.boolean(),
  rules: targetRules,
  lastScan: z
    .object({ id, incomplete: incompleteReason.nullable() })
    .nullable()
    .describe('Its latest full scan or import that completed. Retests and previews do not count.'),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Target = z.infer<typeof target>;

export const targetDetail = target
  .extend({ scanCount: count, openFindingsCount: count.describe('Findings that are open or in progress.') })
  .meta({ id: 'TargetDetail' });
export type TargetDetail = z.infer<typeof targetDetail>;
