import { z } from 'zod';
import { count, id, label, namedObject, severityCounts, timestamp, visibility } from '../fields.js';
import { scanRules } from './rules.js';

export const scanStatus = z.enum([
  'queued',
  'pending_runner',
  'assigned',
  'provisioning',
  'running',
  'stale',
  'completed',
  'failed',
  'preflight_failed',
  'cancelled',
]);
export type ScanStatus = z.infer<typeof scanStatus>;

export const scanOutcome = scanStatus.extract(['completed', 'failed', 'preflight_failed', 'cancelled']);
export type ScanOutcome = z.infer<typeof scanOutcome>;

export const hasEnded = (status: ScanStatus): status is ScanOutcome => scanOutcome.safeParse(status).success;

export const modelPreset = z.enum(['free', 'low', 'medium', 'high', 'ultra']);
export type ModelPreset = z.infer<typeof modelPreset>;

export const imageDigest = z
  .string()
  .regex(/^sha256:[\da-f]{64}$/, 'Use sha256: and 64 lower-case hex digits');

/** How each refusal ends that queuing would avoid. Clients that send no JSON put their own words in its place. */
export const OR_QUEUE = 'or send "queue": true to wait';

export const DEFAULT_ENGINE = 'default';

export const engine = namedObject('Engine', {
  name: z.string(),
  imageRef: z.string(),
  imageDigest: z.string(),
});
export type Engine = z.infer<typeof engine>;

export const scanContext = z.strictObject({ branch: label.optional(), commit: label.optional() });

export const scanWarning = z.object({ code: z.string(), message: z.string() });
export type ScanWarning = z.infer<typeof scanWarning>;

export const waitingFor = z
  .object({ scanId: id, message: z.string() })
  .meta({ id: 'WaitingFor', description: 'The scan of the same origin that has to end first.' });
export type WaitingFor = z.infer<typeof waitingFor>;

/** The warning of a scan that had no login, where its target's earlier scans had one. */
export const LOGIN_MISSING = 'login_missing';

/** The warnings by which an engine says that it left work undone for lack of time. */
export const OUT_OF_TIME: readonly string[] = ['time_limit_reached', 'crawl_time_reached'];

export const scanLimit = z.enum(['time_limit', 'testing_window', 'authorization']);
export type ScanLimit = z.infer<typeof scanLimit>;

export const incompleteReason = z.enum(['cut_short', 'nothing_tested', 'app_not_seen']);
export type IncompleteReason = z.infer<typeof incompleteReason>;

export const incomplete = z
  .object({
    reason: incompleteReason,
    limit: scanLimit.nullable().describe('What cut it short, if anything did.'),
    message: z.string(),
  })
  .meta({ id: 'Incomplete', description: 'Why a lack of findings is no good news from this scan.' });
export type Incomplete = z.infer<typeof incomplete>;

/** Each reason in a few words, to show in place of "Completed". */
export const INCOMPLETE_LABELS: Record<IncompleteReason, string> = {
  cut_short: 'Cut short',
  nothing_tested: 'Nothing tested',
  app_not_seen: 'App not seen',
};

/** Each reason as it ends a sentence about a scan. */
export const INCOMPLETE_PHRASES: Record<IncompleteReason, string> = {
  cut_short: 'was cut short',
  nothing_tested: 'tested nothing',
  app_not_seen: 'did not see the app',
};

/** Whether a scan says nothing at all about the app, as against one that tested a part of it. */
export const missedTheApp = (reason: IncompleteReason | null | undefined): boolean =>
  reason === 'nothing_tested' || reason === 'app_not_seen';

export const scan = namedObject('Scan', {
  id,
  targetId: id,
  target: z.object({ domain: z.string(), authConfigMode: z.string() }),
  status: scanStatus,
  runnerId: id.nullable(),
  executionMode: z.string(),
  targetVisibility: visibility,
  engine: z.string(),
  scanImageDigest: z.string().nullable(),
  isRetest: z.boolean(),
  parentScanId: id.nullable(),
  scheduleId: id.nullable().describe('The schedule that created it, which may since have been deleted.'),
  preview: z.boolean(),
  scanUrl: z.string().describe("The target's, or a preview's own."),
  config: z.object({ modelPreset, execution: z.string() }),
  context: z.object({ branch: z.string().optional(), commit: z.string().optional() }).nullable(),
  findingsCount: severityCounts.describe('Final once the scan has settled.'),
  reportReady: z.boolean().describe('Whether a report includes the scan.'),
  creditsCharged: count,
  creditsRefunded: count,
  queuePosition: count
    .nullable()
    .describe('From 1, among the scans that wait for the same runners. Null once it is claimed.'),
  estimatedStartAt: timestamp
    .nullable()
    .describe('In the past when it is due. Null once it is claimed, or when no start can be foreseen.'),
  waitingFor: waitingFor.nullable(),
  incomplete: incomplete.nullable(),
  error: z.string().nullable(),
  startedAt: timestamp.nullable(),
  completedAt: timestamp.nullable(),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type Scan = z.infer<typeof scan>;

export const scanDetail = scan
  .extend({
    progress: z.number().describe('Per cent.'),
    agents: z.record(z.string(), z.object({ status: z.string() })),
    rules: scanRules,
    urlsTested: count.describe(
      'Distinct URLs on which at least one rule ran to its end. Unless the scan has completed, these are only those that its engine had reported.',
    ),
    login: z.string().nullable().describe('The label of the credentials that the scan used.'),
    warnings: z.array(scanWarning),
  })
  .meta({ id: 'ScanDetail' });
export type ScanDetail = z.infer<typeof scanDetail>;

export const estimatedDuration = namedObject('EstimatedDuration', {
  min: count,
  max: count,
  unit: z.literal('minutes'),
  basedOnScans: count.describe("With none, the range is from 1 to the target's time limit."),
});
export type EstimatedDuration = z.infer<typeof estimatedDuration>;

export const runnerJob = namedObject('RunnerJob', {
  id,
  scanId: id,
  runnerId: id
    .nullable()
    .describe('The runner asked for, else the least busy one, though any of its network may claim the job.'),
  status: scanStatus,
  imageRef: z.string(),
  imageDigest: z.string(),
  updateChannel: z.string(),
});
