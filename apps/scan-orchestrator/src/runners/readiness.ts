import type { Readiness } from '@sortie/contracts';
import { notFound, ServiceError } from '@sortie/service-kit';
import type { Context } from '../context.js';
import type { License, Target } from '../generated/client.js';
import { findLicense, refuseIfInactive, refuseVisibility, toLicense } from '../licenses/license.js';
import type { Settings } from '../settings.js';
import { findTarget, rulesOf } from '../targets/target.js';
import { Capacity, type Placement } from './capacity.js';
import { refuseAnotherRunner, statusOf } from './runner.js';

export interface ScanWish {
  target?: Target;
  runnerId?: string | null;
}

/** Why a target may not be tested. It is asked when a scan is created, and again when it is claimed. */
export function refuseTarget(license: License, target: Target, now: Date): ServiceError | undefined {
  const expiresAt = rulesOf(target).authorization?.expiresAt;
  if (!expiresAt || new Date(expiresAt) > now) return refuseVisibility(license, target.visibility);
  return new ServiceError(
    'authorization_expired',
    `The authorization to test this target ended at ${expiresAt}. Renew it in the target's rules.`,
  );
}

/** Why a scan is refused however long it might wait. */
export function refuseScan(capacity: Capacity, settings: Settings, { target, runnerId }: ScanWish) {
  const { license, runners, now } = capacity;
  const runner = runners.find(({ id }) => id === runnerId);
  if (runnerId && !runner) throw notFound('runner', runnerId, 'runnerId');

  const refusal = refuseIfInactive(license) ?? (target && refuseTarget(license, target, now));
  if (refusal) return refusal;

  if (!settings.SVC_SCAN_IMAGE_DIGEST) {
    return new ServiceError(
      'image_not_configured',
      'No scan image is pinned. Ask your operator to set SVC_SCAN_IMAGE_DIGEST.',
    );
  }
  if (runner && target && runner.network !== target.network) {
    return new ServiceError(
      'no_runner',
      `That runner is in the network "${runner.network}", and the target in "${target.network}". Choose another runner.`,
    );
  }
  return undefined;
}

/** Why a scan cannot start yet. One that may queue waits instead. */
export function refuseForNow(capacity: Capacity, placement: Placement): ServiceError | undefined {
  const orQueue = 'or send "queue": true to wait';
  if (capacity.onlineRunners(placement).length === 0) {
    const where = placement.network ? ` in the network "${placement.network}"` : '';
    const problem = placement.runnerId
      ? 'That runner is not online. Start it'
      : `No runner is online${where}. Start one`;
    return new ServiceError('no_runner', `${problem}, ${orQueue}.`);
  }
  if (capacity.hasRoomFor(placement)) return undefined;

  const problem = capacity.isAtLicenseLimit
    ? `The licence's limit of concurrent scans, ${capacity.license.concurrentJobLimit}, is reached`
    : 'Every suitable runner is busy';
  return new ServiceError('no_capacity', `${problem}. Try again later, ${orQueue}.`);
}

/** Makes the checks that creating a scan makes, and creates nothing. */
export async function checkReadiness(
  { db, clock, settings }: Context,
  accountId: string,
  { targetId, runnerId }: { targetId?: string; runnerId?: string | null },
): Promise<{ readiness: Readiness; capacity: Capacity }> {
  const target = targetId ? await findTarget(db, accountId, targetId, 'targetId') : undefined;
  const license = await findLicense(db, accountId);
  const capacity = await Capacity.load(db, license, clock.now());

  const placement = { network: target?.network, runnerId };
  const blocker = refuseScan(capacity, settings, { target, runnerId }) ?? refuseForNow(capacity, placement);
  const selected = capacity.selectRunner(placement);
  const enrolled = capacity.runners.filter(({ revokedAt }) => !revokedAt);
  const isActive = !refuseIfInactive(license);

  const readiness: Readiness = {
    ready: !blocker,
    blocker: blocker ? { code: blocker.code, message: blocker.message } : null,
    visibility: target?.visibility,
    visibilityOk: !target || !refuseVisibility(license, target.visibility),
    runnerOk: selected !== undefined,
    selectedRunnerId: selected?.id ?? null,
    license: {
      ...toLicense(license),
      canRegisterRunner: isActive && !refuseAnotherRunner(license, enrolled.length),
      canStartSelfHostedScan: isActive && !capacity.isAtLicenseLimit,
    },
    runners: enrolled
      .filter(({ network }) => !target || network === target.network)
      .map((runner) => ({
        id: runner.id,
        name: runner.name,
        status: statusOf(runner, capacity.now),
        configuredConcurrency: runner.configuredConcurrency,
        currentJobs: capacity.currentJobs(runner),
      })),
  };
  return { readiness, capacity };
}
