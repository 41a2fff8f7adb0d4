import type { ScanProfile, SettledScan, SnapshotFinding, TargetProfile } from '@sortie/contracts';
import type { SqlTransaction } from '@sortie/service-kit';
import type { ShownTexts } from './old-copies.js';

export type FollowedTarget = TargetProfile & { accountId: string };

/** A scan that has ended, in any way, with all that the orchestrator and the findings service know of it. */
export type EndedScan = SettledScan & ScanProfile;

interface Step {
  target: FollowedTarget;
  /**
   * Call it first in the transaction that stores the step. It locks the target's row, and records the step as taken.
   * It is false if another replica has got there first, and nothing may then be stored.
   */
  claim: (tx: SqlTransaction) => Promise<boolean>;
}

export interface ScanStep extends Step {
  scan: EndedScan;
  /** All of the target's, as they were when the scan settled. Read on first use, in no order. */
  findings: () => Promise<SnapshotFinding[]>;
}

export interface ChangeStep extends Step {
  /** Those that may differ from the projection's copy, as they are now. After a scan, that is all of them. */
  findings: SnapshotFinding[];
  /** No scan has settled since the last such step, and the target itself has not been edited. */
  isFindingsOnly: boolean;
}

/** What a service derives from each target's scans and findings. Each step must be claimed, even one that stores nothing. */
export interface Projection {
  /** Called for each of a target's scans but previews, in the order that they settled. */
  addScan: (step: ScanStep) => Promise<void>;
  /** Called after the last of them, and after each later triage, reorder or edit of the target. */
  applyChanges: (step: ChangeStep) => Promise<void>;
  /** Called once after an upgrade, or again after a crash, for a target in whose findings something is masked. */
  maskOldCopies: (targetId: string, shown: ShownTexts) => Promise<void>;
}

export const isImport = ({ executionMode }: Pick<ScanProfile, 'executionMode'>): boolean =>
  executionMode === 'import';

export const isThin = ({ warnings }: Pick<ScanProfile, 'warnings'>): boolean =>
  warnings.some(({ code }) => code === 'thin_coverage');
