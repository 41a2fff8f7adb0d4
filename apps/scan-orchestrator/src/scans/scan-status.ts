import { hasEnded, type ScanStatus, scanStatus } from '@sortie/contracts';
import type { Prisma } from '../generated/client.js';

/** A scan may make these moves and no others. */
export const NEXT_STATUSES: Record<ScanStatus, readonly ScanStatus[]> = {
  queued: ['pending_runner', 'failed', 'cancelled'],
  pending_runner: ['assigned', 'queued', 'failed', 'cancelled'],
  assigned: ['provisioning', 'running', 'pending_runner', 'preflight_failed', 'failed', 'cancelled'],
  provisioning: ['running', 'pending_runner', 'preflight_failed', 'failed', 'cancelled'],
  running: ['stale', 'completed', 'failed', 'cancelled'],
  stale: ['running', 'failed', 'cancelled'],
  preflight_failed: ['cancelled'],
  completed: [],
  failed: [],
  cancelled: [],
};

export const isWaiting = (status: ScanStatus): boolean => status === 'queued' || status === 'pending_runner';
export const isPreparing = (status: ScanStatus): boolean =>
  status === 'assigned' || status === 'provisioning';

export const ENDED = { status: { in: scanStatus.options.filter(hasEnded) } } satisfies Prisma.ScanWhereInput;

/** Named one by one, so that the index on the status finds them among any number of ended scans. */
export const LIVE = {
  status: { in: scanStatus.options.filter((status) => !hasEnded(status)) },
} satisfies Prisma.ScanWhereInput;

export const WAITING = { status: { in: ['queued', 'pending_runner'] } } satisfies Prisma.ScanWhereInput;

/** A scan that is only waiting to settle is still `running`, but its outcome has freed its slot. */
export const HOLDS_RUNNER = {
  status: { in: ['assigned', 'provisioning', 'running'] },
  outcome: null,
} satisfies Prisma.ScanWhereInput;

export const HOLDS_SLOT = {
  status: { in: ['pending_runner', ...HOLDS_RUNNER.status.in] },
  outcome: null,
} satisfies Prisma.ScanWhereInput;
