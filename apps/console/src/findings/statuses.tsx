import type { TargetFinding, UserStatus } from '@sortie/contracts';
import { Ban, Circle, CircleCheck, CircleDot, type LucideIcon, ShieldAlert } from 'lucide-react';
import { optionsOf } from '../ui/fields';
import { inWords } from '../ui/format';
import type { Tone } from '../ui/tag';

interface StatusLook {
  icon: LucideIcon;
  tone: Tone;
  /** The key that sets it. */
  shortcut: string;
  verb: string;
}

export const STATUSES: Record<UserStatus, StatusLook> = {
  open: { icon: Circle, tone: 'neutral', shortcut: 'o', verb: 'Reopen' },
  in_progress: { icon: CircleDot, tone: 'accent', shortcut: 'p', verb: 'Mark in progress' },
  fixed: { icon: CircleCheck, tone: 'good', shortcut: 'f', verb: 'Mark fixed' },
  accepted_risk: { icon: ShieldAlert, tone: 'warn', shortcut: 'a', verb: 'Accept risk' },
  false_positive: { icon: Ban, tone: 'neutral', shortcut: 'n', verb: 'Mark false positive' },
};

export const USER_STATUSES = Object.keys(STATUSES) as UserStatus[];
export const STATUS_OPTIONS = optionsOf(USER_STATUSES);

interface Props {
  status: UserStatus;
  /** Where it is known, a fix says what it rests on. */
  lifecycle?: TargetFinding['lifecycle'];
}

function wordsFor({ status, lifecycle }: Props): string {
  if (status === 'fixed' && lifecycle?.presence === 'verified_fixed') return 'Verified fixed';
  return lifecycle?.manualRetest ? `Retested by ${lifecycle.manualRetest.by}` : inWords(status);
}

export function StatusLabel({ status, lifecycle }: Props) {
  const words = wordsFor({ status, lifecycle });
  const { icon: Icon, tone } = STATUSES[status];
  return (
    <span className="finding-status" data-tone={tone}>
      <Icon className="toned" />
      <span title={words}>{words}</span>
    </span>
  );
}
