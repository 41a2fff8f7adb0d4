import type { ScanProfile, SettledScan, SnapshotFinding, TargetProfile } from '@sortie/contracts';
import type { SqlTransaction } from '@sortie/service-kit';

export type FollowedTarget = TargetProfile & { accountId: string };

/** A scan that has ended, in any way, with all that the orchestrator and the findings service know of it. */
export type EndedScan = SettledScan & ScanProfile;

export interface PresentStep {
  target: FollowedTarget;
  /** Read on first use, in no order. */
  findings: () => Promise<SnapshotFinding[]>;
  /**
   * Call it first in the transaction that stores the step. It locks the target's row, and records the step as taken.
   * It is false if another replica has got there first, and nothing may then be stored.
   */
  claim: (tx: SqlTransaction) => Promise<boolean>;
}

/** Its findings are as they stood when the scan settled. */
export interface ScanStep extends PresentStep {
  scan: EndedScan;
}

/** What a service keeps of each target. Each step must be claimed, even one that stores nothing. */
export interface Projection {
  /** Called for each of a target's scans but previews, in the order that they settled. */
  addScan: (step: ScanStep) => Promise<void>;
  /** Called after the last of them, and after each later triage, reorder or edit of the target. */
  refresh: (step: PresentStep) => Promise<void>;
}
