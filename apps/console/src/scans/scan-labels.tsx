import {
  hasEnded,
  IMPORT_ENGINE,
  INCOMPLETE_LABELS,
  type IncompleteReason,
  missedTheApp,
  type Scan,
  type ScanStatus,
} from '@sortie/contracts';
import { durationOf } from '../ui/format';
import { Status, type Tone } from '../ui/tag';

export const SCAN_STATUSES: Record<ScanStatus, { label: string; tone: Tone }> = {
  queued: { label: 'Queued', tone: 'neutral' },
  pending_runner: { label: 'Awaiting a runner', tone: 'neutral' },
  assigned: { label: 'Starting', tone: 'accent' },
  provisioning: { label: 'Fetching its engine', tone: 'accent' },
  running: { label: 'Running', tone: 'accent' },
  stale: { label: 'Runner silent', tone: 'warn' },
  completed: { label: 'Completed', tone: 'good' },
  failed: { label: 'Failed', tone: 'bad' },
  preflight_failed: { label: 'Refused by runner', tone: 'bad' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
};

/** A scan, or only one of its statuses. */
type Shown = Pick<Scan, 'status'> & Partial<Pick<Scan, 'incomplete' | 'waitingFor'>>;

export const toneOfIncomplete = (reason: IncompleteReason): Tone => (missedTheApp(reason) ? 'bad' : 'warn');

function labelOf({ status, incomplete, waitingFor }: Shown): { label: string; tone: Tone } {
  if (status === 'completed' && incomplete)
    return { label: INCOMPLETE_LABELS[incomplete.reason], tone: toneOfIncomplete(incomplete.reason) };
  if (status === 'pending_runner' && waitingFor) return { label: 'Waiting its turn', tone: 'neutral' };
  return SCAN_STATUSES[status];
}

export function ScanStatusLabel({ scan }: { scan: Shown }) {
  const { label, tone } = labelOf(scan);
  return (
    <Status tone={tone} isLive={!hasEnded(scan.status)}>
      {label}
    </Status>
  );
}

/** Whether the scan ran in full, so that a lack of findings means something. */
export const ranInFull = ({ status, incomplete }: Scan): boolean => status === 'completed' && !incomplete;

export function kindOf({ engine, isRetest, preview, scheduleId }: Scan): string {
  if (engine === IMPORT_ENGINE) return preview ? 'Import preview' : 'Import';
  if (preview) return 'Preview';
  if (isRetest) return 'Retest';
  return scheduleId ? 'Scheduled scan' : 'Scan';
}

export const lengthOf = ({ startedAt, completedAt }: Scan): string | undefined =>
  startedAt && completedAt ? durationOf(Date.parse(completedAt) - Date.parse(startedAt)) : undefined;
