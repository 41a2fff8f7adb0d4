import { OR_QUEUE, type TargetRules } from '@sortie/contracts';
import { testingWindowAt } from '@sortie/domain';
import { notFound, ServiceError } from '@sortie/service-kit';
import type { License, Target } from '../generated/client.js';
import { refuseIfInactive, refuseVisibility } from '../licenses/license.js';
import type { Capacity } from '../runners/capacity.js';
import { type Placement, placementOf, refuseRevokedPins, refuseRunner, suits } from '../runners/placement.js';
import { statusOf } from '../runners/runner.js';
import { refuseUnscannable } from '../targets/named-targets.js';
import { rulesOf } from '../targets/target.js';
import type { Destination } from './origins.js';

export interface ScanOptions {
  target?: Target;
  runnerId?: string | null;
  /** The target's by default. */
  destination?: Destination;
}

/** Why the rules allow no testing now or later: the authorization has ended, or will before a window opens. */
export function refuseUnauthorized({ authorization, testingWindows }: TargetRules, now: Date) {
  const expiresAt = authorization?.expiresAt;
  if (!expiresAt) return undefined;
  const window = testingWindowAt(testingWindows, now);
  if (new Date(expiresAt) > (window.isOpen ? now : window.opensAt)) return undefined;

  const end =
    new Date(expiresAt) > now
      ? `ends at ${expiresAt}, before its next window opens`
      : `ended at ${expiresAt}`;
  return new ServiceError(
    'authorization_expired',
    `The authorization to test this target ${end}. Renew it in the target's rules.`,
  );
}

/** Why a target may not be tested. It is asked when a scan is created, and again when it is claimed. */
export const refuseTarget = (license: License, target: Target, now: Date): ServiceError | undefined =>
  refuseUnscannable(target) ??
  refuseUnauthorized(rulesOf(target), now) ??
  refuseVisibility(license, target.visibility);

/** Why a scan is refused however long it might wait. */
export function refuseScan({ license, runners, now }: Capacity, { target, runnerId }: ScanOptions) {
  const runner = runners.find(({ id }) => id === runnerId);
  if (runnerId && !runner) throw notFound('runner', runnerId, 'runnerId');

  return (
    refuseIfInactive(license) ??
    (target && refuseTarget(license, target, now)) ??
    (runner ? refuseRunner(runner, target) : target && refuseRevokedPins(target, runners))
  );
}

/** Why a scan cannot start yet. One that may queue waits instead. */
export function refuseForNow(
  capacity: Capacity,
  { target, runnerId, destination = target }: ScanOptions,
): ServiceError | undefined {
  const window = testingWindowAt(target && rulesOf(target).testingWindows, capacity.now);
  if (!window.isOpen) {
    return new ServiceError(
      'outside_testing_window',
      `The target's next testing window opens at ${window.opensAt.toISOString()}. Try again then, ${OR_QUEUE}.`,
    );
  }

  const placement = placementOf(target, runnerId);
  if (capacity.onlineRunners(placement).length === 0)
    return new ServiceError('no_runner', `${explainNoRunner(capacity, placement)}, ${OR_QUEUE}.`);
  if (destination ? capacity.hasRoomAt(destination, placement) : capacity.hasRoomFor(placement))
    return undefined;
  return new ServiceError(
    'no_capacity',
    `${explainNoRoom(capacity, placement)}. Try again later, ${OR_QUEUE}.`,
  );
}

function explainNoRoom(capacity: Capacity, placement: Placement): string {
  if (capacity.isAtLicenseLimit)
    return `The licence's limit of concurrent scans, ${capacity.license.concurrentJobLimit}, is reached`;
  return capacity.hasRoomFor(placement)
    ? 'As many scans of this origin are waiting their turn as there are free slots'
    : 'Every suitable runner is busy';
}

function explainNoRunner({ runners, now }: Capacity, placement: Placement): string {
  const { runnerId, pinnedRunnerIds, network } = placement;
  if (runners.some((runner) => suits(runner, placement) && statusOf(runner, now) === 'draining')) {
    return runnerId
      ? 'That runner is draining. Resume it'
      : 'Every suitable runner is draining or offline. Resume or start one';
  }
  if (runnerId) return 'That runner is not online. Start it';
  if (pinnedRunnerIds?.length) return 'No runner that the target is pinned to is online. Start one';
  return `No runner is online${network ? ` in the network "${network}"` : ''}. Start one`;
}
