import { z } from 'zod';
import { id } from './fields.js';

export const SCOPES = ['read', 'scan', 'triage', 'manage'] as const;
export type Scope = (typeof SCOPES)[number];

/** Every scope includes `read`, and `manage` includes all. */
export const hasScope = (held: readonly Scope[], needed: Scope): boolean =>
  held.some((scope) => needed === 'read' || scope === 'manage' || scope === needed);

/** Who may call an operation: a principal with that scope, or the holder of another kind of token. */
export type Access = Scope | 'admin' | 'runner' | 'job' | 'anyone' | 'service';

export const isScope = (access: Access): access is Scope => SCOPES.some((scope) => scope === access);

/** A new one fails to compile until the audit log and a finding's history can store it. */
export const ACTOR_TYPES = ['api_key'] as const;

/** Who acts, as the audit log and a finding's history name them. */
export interface Actor {
  type: (typeof ACTOR_TYPES)[number];
  id: string;
  name: string;
}

/** Whoever acts within an account, however they signed in. Scopes, limits and records go by this alone. */
export interface Principal {
  kind: 'principal';
  accountId: string;
  actor: Actor;
  scopes: Scope[];
  /** No credential that it creates may last beyond this. */
  expiresAt?: string;
  /** Set when it signed in with a browser's session. */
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

interface Callers extends Record<Scope, Principal> {
  admin: { kind: 'admin' };
  runner: RunnerCaller;
  job: JobCaller;
  anyone: { kind: 'anyone' };
  service: { kind: 'service' };
}

/** Whom the gateway has authenticated by the time that a handler runs. */
export type Caller<Of extends Access = Access> = Callers[Of];
