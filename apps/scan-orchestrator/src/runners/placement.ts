import { ServiceError } from '@sortie/service-kit';
import type { Target } from '../generated/client.js';
import type { FleetRunner } from './fleet.js';

/** Where a scan may run. With no field, that is anywhere. */
export interface Placement {
  network?: string;
  runnerId?: string | null;
  /** Empty for any runner. */
  pinnedRunnerIds?: readonly string[];
  /** A scan that has started may go on with a runner that is draining. */
  startedAt?: Date | null;
}

export const placementOf = (target: Target | undefined, runnerId?: string | null) => ({
  network: target?.network,
  pinnedRunnerIds: target?.pinnedRunnerIds,
  runnerId,
});

export const suits = (runner: FleetRunner, { network, runnerId, pinnedRunnerIds = [] }: Placement): boolean =>
  runner.network === (network ?? runner.network) &&
  runner.id === (runnerId ?? runner.id) &&
  (pinnedRunnerIds.length === 0 || pinnedRunnerIds.includes(runner.id));

const noRunner = (message: string) => new ServiceError('no_runner', message);

/** Why the runner that a scan asks for can never take it. */
export function refuseRunner(runner: FleetRunner, target: Target | undefined): ServiceError | undefined {
  if (runner.revokedAt)
    return noRunner(`The runner "${runner.name}" has been revoked. Choose another runner.`);
  if (!target || suits(runner, placementOf(target))) return undefined;
  return noRunner(
    runner.network === target.network
      ? `The target is pinned to other runners than "${runner.name}". Choose one of those.`
      : `That runner is in the network "${runner.network}", and the target in "${target.network}". Choose another runner.`,
  );
}

/** A target stays pinned to revoked runners, because unpinning it would let any runner scan it. */
export const refuseRevokedPins = (
  { pinnedRunnerIds }: Target,
  runners: FleetRunner[],
): ServiceError | undefined =>
  pinnedRunnerIds.length === 0 ||
  runners.some(({ id, revokedAt }) => !revokedAt && pinnedRunnerIds.includes(id))
    ? undefined
    : noRunner('Every runner that the target is pinned to has been revoked. Pin it to another, or unpin it.');
