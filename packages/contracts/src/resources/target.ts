import { z } from 'zod';
import { count, id, namedObject, timestamp, visibility } from '../fields.js';
import { targetRules } from './rules.js';
import { incompleteReason } from './scan.js';

/** Only `web` can be scanned. The others have a name in place of an address, and take imports. */
export const TARGET_KINDS = ['web', 'repository', 'image', 'other'] as const;
export type TargetKind = (typeof TARGET_KINDS)[number];

export const MAX_TARGET_NAME_LENGTH = 255;

export const target = namedObject('Target', {
  id,
  kind: z.enum(TARGET_KINDS).describe('Only `web` can be scanned. Every kind takes imports.'),
  domain: z.string().describe('Its host, or its name if it is not `web`.'),
  displayUrl: z.string(),
  scanUrl: z.string().describe('If it is not `web`, its kind and name, such as `image:acme/shop`.'),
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
