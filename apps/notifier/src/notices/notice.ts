import type {
  DataOf,
  events,
  FindingChange,
  FindingReference,
  FindingWriteUp,
  DeliveredEvent,
  Incomplete,
  ManualRetest,
  Risk,
  ScanOutcome,
  Target,
} from '@sortie/contracts';
import type { SeverityCounts } from '@sortie/domain';

export type TargetBrief = Pick<Target, 'id' | 'domain' | 'scanUrl' | 'tags'>;

/** A finding, and what happened to it. `sent` is a person's choice to send it. */
export interface FindingNews extends FindingReference {
  change: FindingChange | 'sent';
  hasEnteredKev?: boolean;
  /** Where a person's own retest closed it. */
  manualRetest?: ManualRetest | null;
}

/** With the parts of its write-up that messages name. A webhook passes on any others. */
export type Finding = FindingNews &
  Risk &
  Pick<FindingWriteUp, 'title' | 'affectedUrl' | 'cweId' | 'cvssScore' | 'cvssVector'> &
  Pick<FindingWriteUp, 'tool' | 'vulnerabilityIds' | 'component' | 'affectedVersions'> &
  Pick<FindingWriteUp, 'description' | 'evidence' | 'reproduction' | 'remediation'>;

/** Whether the news is of something to act on, rather than a follow-up. */
export const isAlert = ({ change }: FindingNews): boolean =>
  ['new', 'regressed', 'risen', 'known_exploited', 'sent'].includes(change);

export interface EndedScan {
  id: string;
  outcome: ScanOutcome;
  findingsCount: SeverityCounts;
  error: string | null;
  incomplete?: Incomplete | null;
}

/** What a message is about. As stored, its findings are references; they get their text when it is sent. */
export type Subject<Item = FindingNews> = { target: TargetBrief } & (
  | { kind: 'scan'; data: DataOf<typeof events.scanCompleted> }
  | { kind: 'report'; data: DataOf<typeof events.reportReady> }
  | { kind: 'triggered'; data: DataOf<typeof events.scheduleTriggered> }
  | { kind: 'skipped'; data: DataOf<typeof events.scheduleSkipped> }
  | { kind: 'finding'; finding: Item }
  /** The findings beyond those that each got a message. */
  | { kind: 'overflow'; scanId: string | null; unlisted: SeverityCounts }
  /** All that an integration hears of a scan, or of findings sent by hand. */
  | { kind: 'digest'; scan: EndedScan | null; listed: Item[]; unlisted: SeverityCounts }
);

/** One message, before any provider has given it a form. */
export type Notice = Subject<Finding> & {
  /** The same on every attempt. */
  id: string;
  event: DeliveredEvent;
  occurredAt: Date;
  isTest: boolean;
};
