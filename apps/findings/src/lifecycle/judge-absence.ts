import {
  APP_NOT_SEEN,
  isOpen,
  type NotRetestedReason,
  type Presence,
  type UserStatus,
} from '@sortie/contracts';
import type { Sighting } from './coverage.js';
import { doubtAbout, type Evidence } from './settling.js';

/** A target's finding that a scan did not report. */
export interface AbsentFinding extends Sighting {
  presence: Presence;
  userStatus: UserStatus;
  isArchived: boolean;
  lastSeenAt: Date;
  /** The scan reported a finding that its coverage cannot tell from this one. */
  hasLookalike: boolean;
  /** Why the engine says that it cannot verify it. */
  inconclusive: { reason: string; isAppUnseen: boolean } | null;
}

interface Shortfall {
  reason: NotRetestedReason;
  uncoveredUrl?: string;
  /** What the engine saw instead. */
  detail?: string;
}

export interface Judgement {
  /** Left out where it would be no news. */
  verdict?: { change: 'verified_fixed' } | ({ change: 'not_retested' } & Shortfall);
  /** Left out where the scan has nothing to add. */
  presence?: Exclude<Presence, 'present'>;
  closes: boolean;
}

/** What a finding's absence from a scan proves. Only coverage verifies a fix. */
export function judgeAbsence(finding: AbsentFinding, evidence: Evidence): Judgement {
  const { presence, isArchived } = finding;
  const open = isOpen(finding.userStatus);
  const wasVerified = presence === 'verified_fixed';
  const isNews = evidence.isRetest || open || !wasVerified;

  const doubt = doubtOf(finding, evidence);
  const gap = doubt ? shortfallOf(doubt, evidence) : gapInCoverage(finding, evidence);
  if (!gap) {
    return {
      ...(isNews && { verdict: { change: 'verified_fixed' } }),
      presence: 'verified_fixed',
      closes: open,
    };
  }
  return {
    ...(isNews && (evidence.isRetest || !isArchived) && { verdict: { change: 'not_retested', ...gap } }),
    ...((!doubt || doubt === 'app_not_seen') && presence === 'present' && { presence: 'not_retested' }),
    closes: open && !doubt && evidence.closeMissing,
  };
}

function doubtOf(finding: AbsentFinding, evidence: Evidence): NotRetestedReason | undefined {
  const doubt = doubtAbout(finding, evidence);
  // An engine that missed the app covers only what holds without it, such as a redirect to HTTPS.
  const needsNoApp =
    doubt === 'app_not_seen' &&
    evidence.appNotSeen?.code === APP_NOT_SEEN &&
    !gapInCoverage(finding, evidence);
  if (doubt && !needsNoApp) return doubt;
  return finding.hasLookalike ? 'found_as_another' : undefined;
}

const shortfallOf = (reason: NotRetestedReason, { appNotSeen }: Evidence): Shortfall =>
  reason === 'app_not_seen' && appNotSeen ? { reason, detail: appNotSeen.message } : { reason };

/** An imported file has no coverage. */
function gapInCoverage(finding: AbsentFinding, { coverage }: Evidence): Shortfall | undefined {
  if (!coverage) return { reason: 'missing_from_file' };
  const gap = coverage.gapFor(finding);
  if (!finding.inconclusive) return gap;
  const { reason: detail, isAppUnseen } = finding.inconclusive;
  return isAppUnseen ? { reason: 'app_not_seen', detail } : { reason: 'not_covered', ...gap, detail };
}
