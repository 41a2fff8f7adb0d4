import type { NotRetestedReason, ScanOutcome, ScanWarning } from '@sortie/contracts';
import type { Coverage } from './coverage.js';

/** What gives weight to a scan's silence. */
export interface Evidence {
  outcome: ScanOutcome | null;
  lostLogin: boolean;
  /** What answered in the app's place, if the scan did not see it. */
  appNotSeen: ScanWarning | null;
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
  if (lastSeenAt > evidence.beganAt) return 'seen_since';
  return evidence.appNotSeen === null ? undefined : 'app_not_seen';
}
