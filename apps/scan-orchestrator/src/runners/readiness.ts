import { DEFAULT_ENGINE, type Readiness } from '@sortie/contracts';
import type { ServiceError } from '@sortie/service-kit';
import type { Context } from '../context.js';
import { engineNotPinned, findEngine } from '../engines/engines.js';
import { findLicense, refuseIfInactive, refuseVisibility, toLicense } from '../licenses/license.js';
import type { Destination } from '../scans/origins.js';
import { refuseForNow, refuseScan } from '../scans/refusals.js';
import { findTarget } from '../targets/target.js';
import { Capacity } from './capacity.js';
import { placementOf, suits } from './placement.js';
import { refuseAnotherRunner, statusOf } from './runner.js';

interface ReadinessQuery {
  targetId?: string;
  runnerId?: string | null;
  engine?: string;
  destination?: Destination;
}

export const toBlocker = (error: ServiceError | undefined): Readiness['blocker'] =>
  error ? { code: error.code, message: error.message } : null;

/** Makes the checks that creating a scan makes, and creates nothing. `refusal` is a blocker that waiting cannot clear. */
export async function checkReadiness(
  { db, clock, settings }: Context,
  accountId: string,
  { targetId, runnerId, destination, engine = DEFAULT_ENGINE }: ReadinessQuery,
): Promise<{ readiness: Readiness; capacity: Capacity; refusal?: ServiceError }> {
  const target = targetId ? await findTarget(db, accountId, targetId, 'targetId') : undefined;
  const license = await findLicense(db, accountId);
  const capacity = await Capacity.load(db, license, clock.now());

  const refusal =
    refuseScan(capacity, { target, runnerId }) ??
    (findEngine(settings, engine) ? undefined : engineNotPinned(engine));
  const blocker = refusal ?? refuseForNow(capacity, { target, runnerId, destination });
  const selected = capacity.selectRunner(placementOf(target, runnerId));
  const enrolled = capacity.runners.filter(({ revokedAt }) => !revokedAt);
  const isActive = !refuseIfInactive(license);

  const readiness: Readiness = {
    ready: !blocker,
    blocker: toBlocker(blocker),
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
      .filter((runner) => suits(runner, placementOf(target)))
      .map((runner) => ({
        id: runner.id,
        name: runner.name,
        status: statusOf(runner, capacity.now),
        configuredConcurrency: runner.configuredConcurrency,
        currentJobs: capacity.currentJobs(runner),
      })),
  };
  return { readiness, capacity, refusal };
}
