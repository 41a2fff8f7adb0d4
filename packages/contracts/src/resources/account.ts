import { z } from 'zod';
import { ACTOR_TYPES, SCOPES } from '../callers.js';
import { count, id, namedObject, timestamp } from '../fields.js';
import { license } from './license.js';

export const account = namedObject('Account', {
  id,
  name: z.string(),
  rateLimitPerMinute: count,
  license,
  creditBalance: count,
  createdAt: timestamp,
});
export type Account = z.infer<typeof account>;

export const apiKey = namedObject('ApiKey', {
  id,
  name: z.string(),
  tokenPrefix: z.string(),
  scopes: z.array(z.enum(SCOPES)),
  owner: z.string().nullable(),
  expiresAt: timestamp.nullable(),
  createdBy: z
    .object({ id, name: z.string(), revokedAt: timestamp.nullable() })
    .nullable()
    .describe('The key that made it. Null where the operator did.'),
  createdAt: timestamp,
});
export type ApiKey = z.infer<typeof apiKey>;

export const auditEntry = namedObject('AuditEntry', {
  id,
  action: z.string().describe('The operation id, such as `targets.create`.'),
  actor: z.object({ type: z.enum([...ACTOR_TYPES, 'admin']), id: id.nullable(), name: z.string() }),
  resourceType: z.string(),
  resourceId: z.string().nullable(),
  input: z.record(z.string(), z.unknown()).describe('What was sent. A field over 4 KB is left out.'),
  outcome: z.enum(['succeeded', 'unknown']).describe('`unknown`: no reply came, so it may have happened.'),
  address: z.string().nullable(),
  requestId: z.string(),
  createdAt: timestamp,
});
export type AuditEntry = z.infer<typeof auditEntry>;
