import { z } from 'zod';
import { id, namedObject, timestamp } from '../fields.js';
import { frameworkId } from './framework.js';

export const badgeStyle = z.enum(['light', 'dark', 'minimal']);
export type BadgeStyle = z.infer<typeof badgeStyle>;

export const badge = namedObject('Badge', {
  targetId: id,
  enabled: z.boolean(),
  badgeUrl: z.string().describe('Anyone who has it can see the image.'),
  embedCode: z.string().describe('HTML.'),
  style: badgeStyle,
  showScore: z.boolean(),
  showFrameworks: z.array(frameworkId),
  lastScanDate: z.iso.date().nullable().describe('Of the latest full scan by a runner that covered a CWE.'),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Badge = z.infer<typeof badge>;
