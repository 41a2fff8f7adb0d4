import { z } from 'zod';
import { defineOperation, type ServiceName } from '../operation.js';
import { notifying } from './notifying.js';
import { reporting } from './reporting.js';
import { scanning } from './scanning.js';
import { scheduling } from './scheduling.js';

export type { ChangeBatch, FindingChange, FindingReference, FindingWriteUp } from './notifying.js';
export { parkedOf } from './parked.js';
export type {
  Excerpt,
  Moment,
  ScanProfile,
  SettledScan,
  StandingFinding,
  StandingHead,
  TargetProfile,
} from './reporting.js';
export type { ScanFacts } from './scanning.js';
export type { SlotDecision } from './scheduling.js';

/** What services ask of each other. None of it is public, and it may change in any release. */
export const internal = { ...scanning, ...scheduling, ...notifying, ...reporting };

/** Answered by every service, once its database has. */
export const healthOf = (service: ServiceName) =>
  defineOperation({ name: 'health', service, access: 'service', output: z.null(), deadlineSeconds: 3 });

/** Broadcasts that wake a waiter early. One may be lost, so waiters also recheck by themselves. */
export const hints = {
  // A dot in the name would split the subject, or break it.
  jobOffered: (accountId: string, network: string) =>
    `internal.hint.jobs.${accountId}.${network.replaceAll('.', '~')}`,
  /** Its waiting claims may now get a job, or be refused. */
  runnerChanged: (runnerId: string) => `internal.hint.jobs.${runnerId}`,
  scanSettled: (scanId: string) => `internal.hint.settled.${scanId}`,
  printEnded: (digest: string) => `internal.hint.printed.${digest}`,
  messagesAdded: (scanId: string) => `internal.hint.messages.${scanId}`,
};
