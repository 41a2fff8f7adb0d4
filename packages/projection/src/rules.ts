import { isOpen, type ScanProfile, type SnapshotFinding } from '@sortie/contracts';
import { countSeverities, type SeverityCounts } from '@sortie/domain';

export const isImport = ({ executionMode }: Pick<ScanProfile, 'executionMode'>): boolean =>
  executionMode === 'import';

/** A scan of the whole target by a runner, as against a retest or an import. */
export const isFullScan = (scan: Pick<ScanProfile, 'executionMode' | 'isRetest'>): boolean =>
  !isImport(scan) && !scan.isRetest;

export const isThin = ({ warnings }: Pick<ScanProfile, 'warnings'>): boolean =>
  warnings.some(({ code }) => code === 'thin_coverage');

export const countOpen = (findings: Pick<SnapshotFinding, 'severity' | 'userStatus'>[]): SeverityCounts =>
  countSeverities(findings.filter(({ userStatus }) => isOpen(userStatus)));
