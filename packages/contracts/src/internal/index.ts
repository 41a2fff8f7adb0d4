import { z } from 'zod';
import type { ServiceName } from '../operation.js';
import { internalOperationOf } from './define-operation.js';
import { notifying } from './notifying.js';
import { reporting } from './reporting.js';
import { scanning } from './scanning.js';
import { scheduling } from './scheduling.js';

export type { ChangeBatch, FindingChange, FindingReference, FindingWriteUp } from './notifying.js';
export { parkedOf } from './parked.js';
export type {
  Excerpt,
  Cursor,
  ScanProfile,
  SettledScan,
  SnapshotFinding,
  TargetHead,
  TargetProfile,
} from './reporting.js';
export type { ScanFacts } from './scanning.js';
export type { SlotDecision } from './scheduling.js';

/** What services ask of each other. None of it is public, and it may change in any release. */
export const internal = { ...scanning, ...scheduling, ...notifying, ...reporting };

/** Answered by every service, once its database has. */
export const healthOf = (service: ServiceName) =>
  internalOperationOf(service)({
    name: 'health',
    // No lease expires while runners have no gateway to reach.
    calledBy: service === 'gateway' ? ['scan-orchestrator'] : [],
    output: z.null(),
    deadlineSeconds: 3,
  });

const hint = <Ids extends string[]>(from: ServiceName, to: ServiceName, topic: (...ids: Ids) => string) =>
  Object.assign((...ids: Ids) => `internal.hint.${topic(...ids)}`, { from, to });

/** Broadcasts that wake a waiter early, as functions that give the subject. One may be lost, so waiters also recheck. */
export const hints = {
  jobOffered: hint(
    'scan-orchestrator',
    'gateway',
    // A dot in the name would split the subject, or break it.
    (accountId: string, network: string) => `jobs.${accountId}.${network.replaceAll('.', '~')}`,
  ),
  /** Its waiting claims may now get a job, or be refused. */
  runnerChanged: hint('scan-orchestrator', 'gateway', (runnerId: string) => `jobs.${runnerId}`),
  messagesAdded: hint('scan-orchestrator', 'gateway', (scanId: string) => `messages.${scanId}`),
  scanSettled: hint('scan-orchestrator', 'scan-orchestrator', (scanId: string) => `settled.${scanId}`),
  printEnded: hint('reporting', 'reporting', (digest: string) => `printed.${digest}`),
};
