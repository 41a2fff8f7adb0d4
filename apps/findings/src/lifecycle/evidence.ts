import type { NotRetestedReason, ScanOutcome } from '@sortie/contracts';
import type { Coverage } from './coverage.js';

/** What gives weight to a scan's silence. */
export interface Evidence {
  outcome: ScanOutcome | null;
  lostLogin: boolean;
  /** The scan knows of nothing that happened after this. */
  beganAt: Date;
  isRetest: boolean;
  /** A file shows no coverage. */
  coverage: Coverage | undefined;
  closeMissing: boolean;
}

/** Why the scan's silence says nothing at all of a finding. */
export function doubtAbout(
  { lastSeenAt }: { lastSeenAt: Date },
  evidence: Evidence,
): NotRetestedReason | undefined {
  if (evidence.outcome !== 'completed') return 'scan_incomplete';
  if (evidence.lostLogin) return 'login_lost';
  return lastSeenAt > evidence.beganAt ? 'seen_since' : undefined;
}
