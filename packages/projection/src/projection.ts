import type { ScanProfile, SettledScan, SnapshotFinding, TargetProfile } from '@sortie/contracts';
import type { ShownTexts } from './old-copies.js';

export type FollowedTarget = TargetProfile & { accountId: string };

/** A scan that has ended, in any way, with all that the orchestrator and the findings service know of it. */
export type EndedScan = SettledScan & ScanProfile;

export interface ScanStep<Tx> {
  target: FollowedTarget;
  scan: EndedScan;
  /** All of the target's, as they were when the scan settled. Read on first use, in no order. */
  findings: () => Promise<SnapshotFinding[]>;
  /** Runs `store` in a transaction that locks the target's row, unless another replica has taken the step already. */
  commit: (store: (tx: Tx) => Promise<void>) => Promise<unknown>;
}

export interface Changes {
  targetId: string;
  /** The last scan that the findings reflect. */
  scanNumber: number;
  /** Those that may differ from the projection's copy, as they are now. After a scan, that is all of them. */
  findings: SnapshotFinding[];
  /** No scan has settled since the last changes, and the target itself has not been edited. */
  isFindingsOnly: boolean;
}

/** What a service derives from each target's scans and findings. */
export interface Projection<Tx> {
  /** Called for each of a target's scans but previews, in the order that they settled. It must commit its step. */
  addScan: (step: ScanStep<Tx>) => Promise<void>;
  /** Called under the target's lock after the last of them, and after each later triage, reorder or edit of the target. */
  applyChanges: (tx: Tx, changes: Changes) => Promise<void>;
  /** Called once after an upgrade, or again after a crash, for a target in whose findings something is masked. */
  maskOldCopies: (targetId: string, shown: ShownTexts) => Promise<void>;
}

export const isImport = ({ executionMode }: Pick<ScanProfile, 'executionMode'>): boolean =>
  executionMode === 'import';

export const isThin = ({ warnings }: Pick<ScanProfile, 'warnings'>): boolean =>
  warnings.some(({ code }) => code === 'thin_coverage');
