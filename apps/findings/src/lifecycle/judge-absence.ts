import {
  isOpen,
  type NotRetestedReason,
  type Presence,
  type ScanOutcome,
  type UserStatus,
} from '@sortie/contracts';
import type { Coverage, Sighting } from './coverage.js';

/** A target's finding that a scan did not report. */
export interface Absentee extends Sighting {
  presence: Presence;
  userStatus: UserStatus;
  isArchived: boolean;
  lastSeenAt: Date;
}

export interface Evidence {
  outcome: ScanOutcome | null;
  lostLogin: boolean;
  beganAt: Date;
  isRetest: boolean;
  /** A file shows no coverage. */
  coverage: Coverage | undefined;
  closeMissing: boolean;
}

export interface Judgement {
  /** Left out where it would be no news. */
  verdict?:
    | { change: 'verified_fixed' }
    | { change: 'not_retested'; reason: NotRetestedReason; uncoveredUrl?: string };
  /** Left out where the scan has nothing to add. */
  presence?: Exclude<Presence, 'present'>;
  closes: boolean;
}

/** What a scan's silence about a finding proves. Only coverage verifies a fix. */
export function judgeAbsence(finding: Absentee, evidence: Evidence): Judgement {
  const { presence, isArchived } = finding;
  const open = isOpen(finding.userStatus);
  const wasVerified = presence === 'verified_fixed';
  const isNews = evidence.isRetest || open || !wasVerified;

  const doubt = doubtAbout(finding, evidence);
  const gap = doubt ?? (evidence.coverage ? evidence.coverage.gapFor(finding) : MISSING_FROM_FILE);
  if (!gap) {
    return {
      ...(isNews && { verdict: { change: 'verified_fixed' } }),
      presence: 'verified_fixed',
      closes: open,
    };
  }
  return {
    ...(isNews && (evidence.isRetest || !isArchived) && { verdict: { change: 'not_retested', ...gap } }),
    ...(!doubt && presence === 'present' && { presence: 'not_retested' }),
    closes: open && !doubt && evidence.closeMissing,
  };
}

const MISSING_FROM_FILE = { reason: 'missing_from_file' } as const;

/** Why the scan has no say about this finding at all. */
function doubtAbout(finding: Absentee, evidence: Evidence): { reason: NotRetestedReason } | undefined {
  if (evidence.outcome !== 'completed') return { reason: 'scan_incomplete' };
  if (evidence.lostLogin) return { reason: 'login_lost' };
  return finding.lastSeenAt > evidence.beganAt ? { reason: 'seen_since' } : undefined;
}
