import { hasEnded, IMPORT_ENGINE, type Scan, type ScanStatus } from '@sortie/contracts';
import { durationOf } from '../ui/format.js';
import { Status, type Tone } from '../ui/tag.js';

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

export const ScanStatusLabel = ({ status }: { status: ScanStatus }) => (
  <Status tone={SCAN_STATUSES[status].tone} isLive={!hasEnded(status)}>
    {SCAN_STATUSES[status].label}
  </Status>
);

export function kindOf({ engine, isRetest, preview, scheduleId }: Scan): string {
  if (engine === IMPORT_ENGINE) return preview ? 'Import preview' : 'Import';
  if (preview) return 'Preview';
  if (isRetest) return 'Retest';
  return scheduleId ? 'Scheduled scan' : 'Scan';
}

export const lengthOf = ({ startedAt, completedAt }: Scan): string | undefined =>
  startedAt && completedAt ? durationOf(Date.parse(completedAt) - Date.parse(startedAt)) : undefined;
