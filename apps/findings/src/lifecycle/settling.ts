import type { NotRetestedReason, ScanFacts, ScanOutcome, ScanWarning } from '@sortie/contracts';
import type { Scan } from '../generated/client.js';
import type { Edit } from '../store/edit.js';
import type { Coverage } from './coverage.js';

export interface ImportedFile {
  /** The tools whose whole results it holds. */
  tools: string[];
  /** The keys of the analyses that it answers for. */
  analyses: string[];
  /** Imports from before categories, whose findings it answers for too. */
  continuedScanIds: string[];
  closeMissing: boolean;
  /** Its sender has the `triage` scope. Without that, a file can neither close nor play down what a runner found. */
  mayTriage: boolean;
  /** When it was first imported, if this is a repeat. */
  firstImportedAt?: Date;
}

/** A scan that is settling, with its own and its target's locks held. */
export interface Settling extends Edit {
  scan: Scan;
  facts: ScanFacts;
  file?: ImportedFile;
  evidence: Evidence;
  /** A preview changes nothing, and a file that was imported before only ends files' dismissals. */
  mayChangeStatus: boolean;
}

/** What decides whether a finding's absence from a scan proves anything. */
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

/** Why a finding's absence from the scan proves nothing, whatever was covered. */
export function doubtAbout(
  { lastSeenAt }: { lastSeenAt: Date },
  evidence: Evidence,
): NotRetestedReason | undefined {
  if (evidence.outcome !== 'completed') return 'scan_incomplete';
  if (evidence.lostLogin) return 'login_lost';
  if (lastSeenAt > evidence.beganAt) return 'seen_since';
  return evidence.appNotSeen === null ? undefined : 'app_not_seen';
}
