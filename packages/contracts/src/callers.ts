import { z } from 'zod';
import { id } from './fields.js';

export const SCOPES = ['read', 'scan', 'triage', 'manage'] as const;
export type Scope = (typeof SCOPES)[number];

/** Every scope includes `read`, and `manage` includes all. */
export const hasScope = (held: readonly Scope[], needed: Scope): boolean =>
  needed === 'read' || held.includes('manage') || held.includes(needed);

/** Who may call an operation: an API key with that scope, or the holder of another kind of token. */
export type Access = Scope | 'admin' | 'runner' | 'job' | 'anyone' | 'service';

export interface KeyCaller {
  kind: 'key';
  accountId: string;
  keyId: string;
  keyName: string;
  scopes: Scope[];
  /** Nothing that the key makes to sign in with may last beyond this. */
  keyExpiresAt?: string;
  /** Set when a browser's session stands in for the key. */
  session?: { id: string; expiresAt: string };
}

export const runnerCaller = z.object({
  kind: z.literal('runner'),
  accountId: id,
  runnerId: id,
  network: z.string(),
  tokenHash: z.string(),
});
export type RunnerCaller = z.infer<typeof runnerCaller>;

export const jobCaller = z.object({
  kind: z.literal('job'),
  accountId: id,
  jobId: id,
  scanId: id,
  attempt: z.int(),
});
export type JobCaller = z.infer<typeof jobCaller>;

interface Callers extends Record<Scope, KeyCaller> {
  admin: { kind: 'admin' };
  runner: RunnerCaller;
  job: JobCaller;
  anyone: { kind: 'anyone' };
  service: { kind: 'service' };
}

/** Whom the gateway has authenticated by the time that a handler runs. */
export type Caller<Of extends Access = Access> = Callers[Of];
