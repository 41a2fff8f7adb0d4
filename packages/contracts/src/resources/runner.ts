import { z } from 'zod';
import { count, id, namedObject, timestamp, visibility } from '../fields.js';
import { license } from './license.js';

export const runner = namedObject('Runner', {
  id,
  name: z.string(),
  tokenPrefix: z.string(),
  tokenExpiresAt: timestamp
    .nullable()
    .describe('That of the key that enrolled it, or last rotated its token.'),
  status: z.enum(['online', 'offline', 'draining', 'revoked']),
  network: z.string(),
  version: z.string(),
  containerEngine: z.string(),
  configuredConcurrency: count,
  currentJobs: count,
  providerState: z.object({ modelProvider: z.string(), embeddingProvider: z.string() }),
  capabilities: z.object({ localProviderSecrets: z.boolean(), localTargetAuthConfig: z.boolean() }),
  drainingSince: timestamp.nullable().describe('Set while it is drained through the API, online or not.'),
  lastHeartbeatAt: timestamp,
  createdAt: timestamp,
});
export type Runner = z.infer<typeof runner>;

export const runnerBrief = runner.pick({ id: true, name: true, status: true });

export const readinessSummary = z.object({
  ready: z.boolean().describe('Whether a scan could start now.'),
  blocker: z
    .object({ code: z.string(), message: z.string() })
    .nullable()
    .describe('The error that creating a scan would give.'),
  visibilityOk: z.boolean(),
  runnerOk: z.boolean().describe('Whether a suitable runner is online and has a free slot.'),
  selectedRunnerId: id.nullable().describe('The suitable runner with the most free slots.'),
  license,
  runners: z.array(runnerBrief),
});

export const readiness = readinessSummary
  .extend({
    visibility: visibility.optional(),
    license: license.extend({ canRegisterRunner: z.boolean(), canStartSelfHostedScan: z.boolean() }),
    runners: z.array(runnerBrief.extend({ configuredConcurrency: count, currentJobs: count })),
  })
  .meta({ id: 'Readiness' });
export type Readiness = z.infer<typeof readiness>;
