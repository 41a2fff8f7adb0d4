import { z } from 'zod';
import { count, id, severity, severityCounts, timestamp } from './fields.js';
import type { ServiceName } from './operation.js';
import { externalRef, findingBrief, manualRetest, userStatus } from './resources/finding.js';
import { incomplete, scanStatus } from './resources/scan.js';
import { skip } from './resources/schedule.js';

/** An event carries ids, a version and a small summary. It never carries evidence. */
export interface EventType<Data extends z.ZodType = z.ZodType> {
  type: string;
  /** Public events are a promise to the operator's own consumers; internal ones are not. */
  audience: 'public' | 'internal';
  /** The services that NATS lets publish it. */
  publishedBy: readonly ServiceName[];
  /** When it fires, for the AsyncAPI document. */
  summary?: string;
  data: Data;
}

export type DataOf<Type extends EventType> = z.output<Type['data']>;

/** CloudEvents 1.0, in its JSON format. */
export const envelope = z.object({
  specversion: z.literal('1.0'),
  id: z.string().describe('The same on every repeat of an event.'),
  source: z.string(),
  type: z.string(),
  time: z.string(),
  datacontenttype: z.literal('application/json'),
  accountid: id,
  requestid: z.string().optional().describe('Of the request that caused it, if one did.'),
  data: z.unknown(),
});
export type Envelope<Data = unknown> = Omit<z.infer<typeof envelope>, 'data'> & { data: Data };

export const EVENT_SUBJECT_PREFIXES = { public: 'events.v1', internal: 'internal.event' } as const;

export const subjectOfEvent = ({ audience, type }: EventType): string =>
  `${EVENT_SUBJECT_PREFIXES[audience]}.${type}`;

const publicEvent = <Data extends z.ZodType>(
  type: string,
  publishedBy: ServiceName[],
  summary: string,
  data: Data,
): EventType<Data> => ({ type, audience: 'public', publishedBy, summary, data });

const internalEvent = <Data extends z.ZodType>(
  type: string,
  publishedBy: ServiceName[],
  data: Data,
): EventType<Data> => ({ type, audience: 'internal', publishedBy, data });

const version = count.describe(
  'Rises with each change to the subject, so that a late event can be told apart.',
);

const scanSummary = z.object({
  scanId: id,
  targetId: id,
  version,
  status: scanStatus,
  isRetest: z.boolean(),
  preview: z.boolean(),
  executionMode: z.string(),
  findingsCount: severityCounts,
  error: z.string().nullable(),
  incomplete: incomplete.nullish(),
});

const scanEvent = (type: string, summary: string) =>
  publicEvent(type, ['scan-orchestrator'], summary, scanSummary);

/** Optional, since an event from before an upgrade may still be delivered. */
const brief = findingBrief.partial().shape;

const findingAlert = z.object({
  findingId: id.describe("The target's finding."),
  targetId: id,
  scanId: id,
  version,
  severity,
  title: z.string(),
  ...brief,
  change: z.enum(['new', 'regressed', 'risen']),
});

const findingEvent = (type: string, summary: string) =>
  publicEvent(type, ['findings'], summary, findingAlert);

export const slot = z.object({ scheduleId: id, targetId: id, scheduledFor: timestamp });

/** A schedule was disabled or deleted, which calls off its slots up to `scheduledFor`. */
export const withdrawal = slot.omit({ targetId: true });
export type Withdrawal = z.infer<typeof withdrawal>;

/** What the scheduler keeps of a target. */
export const targetCopy = z.object({ targetId: id, version, domain: z.string() });
export type TargetCopy = z.infer<typeof targetCopy>;

const openFindings = z.object({ targetId: id, version, count });
export type OpenFindings = z.infer<typeof openFindings>;

export const settlement = z.object({
  scanId: id,
  findingsCount: severityCounts,
  urlsTested: count,
  openFindings,
  anonymousConfirmedAt: timestamp
    .optional()
    .describe('When somebody last confirmed a scan of the target that had no login.'),
});
export type Settlement = z.infer<typeof settlement>;

export const events = {
  scanStarted: scanEvent('scan.started', 'A runner has begun scanning. An import does not fire it.'),
  scanCompleted: scanEvent('scan.completed', 'A scan or import has completed, and its findings can be read.'),
  scanFailed: scanEvent('scan.failed', 'A scan has failed, in its preflight or later.'),
  scanCancelled: scanEvent('scan.cancelled', 'A scan was cancelled. Its counts are those of that moment.'),
  findingNew: findingEvent(
    'finding.new',
    'A finding has appeared for the first time, or is back after its fix.',
  ),
  findingCritical: findingEvent(
    'finding.critical',
    'A critical finding is new or back, or a finding has risen to critical.',
  ),
  findingHigh: findingEvent('finding.high', 'A high finding is new or back, or a finding has risen to high.'),
  findingKnownExploited: publicEvent(
    'finding.known_exploited',
    ['findings'],
    "An open finding has a CVE in CISA's KEV catalogue. It fires once for each finding.",
    findingAlert.omit({ change: true }).extend({
      scanId: id.describe('The last scan that saw it.'),
      knownExploitedIds: z.array(z.string()).describe('Those of its CVEs that the catalogue lists.'),
    }),
  ),
  findingStatusChanged: publicEvent(
    'finding.status_changed',
    ['findings'],
    "A finding's status has changed.",
    z.object({
      findingId: id,
      targetId: id,
      version,
      severity,
      ...brief,
      from: userStatus,
      to: userStatus,
      manualRetest: manualRetest
        .omit({ note: true })
        .optional()
        .describe("Given where a person's own retest closed it."),
    }),
  ),
  reportReady: publicEvent(
    'report.ready',
    ['reporting'],
    "A completed scan's snapshot is in its target's report.",
    z.object({ reportId: id, targetId: id, scanId: id }),
  ),
  scheduleTriggered: publicEvent(
    'schedule.triggered',
    ['scheduler'],
    'A schedule has queued its scan.',
    slot.extend({ scanId: id }),
  ),
  scheduleSkipped: publicEvent(
    'schedule.skipped',
    ['scheduler'],
    "A schedule's slot gave no scan.",
    slot.extend(skip.shape),
  ),

  /** The orchestrator has committed a batch of results, or sealed the scan. */
  scanResultsChanged: internalEvent('scan.results_changed', ['scan-orchestrator'], z.object({ scanId: id })),
  scanCounted: internalEvent(
    'scan.counted',
    ['findings'],
    z.object({ scanId: id, sequence: count, findingsCount: severityCounts }),
  ),
  scanSettled: internalEvent('scan.settled', ['findings'], settlement),
  scheduleWithdrawn: internalEvent('schedule.withdrawn', ['scheduler'], withdrawal),
  targetRenamed: internalEvent('target.renamed', ['scan-orchestrator'], targetCopy),
  targetDeleted: internalEvent('target.deleted', ['scan-orchestrator'], z.object({ targetId: id })),
  openFindingsCounted: internalEvent('target.open_findings_counted', ['findings'], openFindings),
  /** The target's feed has changes to fetch. */
  findingsChanged: internalEvent('target.findings_changed', ['findings'], z.object({ targetId: id })),
  /** A target's scans, triage, order or name have changed, so what is written about it may be out of date. */
  snapshotChanged: internalEvent(
    'target.standing_changed',
    ['scan-orchestrator', 'findings'],
    z.object({ targetId: id }),
  ),
  scanReported: internalEvent('scan.reported', ['reporting'], z.object({ scanId: id })),
  findingLinked: internalEvent('finding.linked', ['notifier'], z.object({ findingId: id, externalRef })),
};
