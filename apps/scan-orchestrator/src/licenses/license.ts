import type { License as LicenseView } from '@sortie/contracts';
import type { Visibility } from '@sortie/domain';
import { ServiceError } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import type { License } from '../generated/client.js';

export async function findLicense(tx: Tx, accountId: string): Promise<License> {
  const license = await tx.license.findUnique({ where: { accountId } });
  if (!license)
    throw new ServiceError('license_inactive', 'This account has no licence. Ask your operator for one.');
  return license;
}

/** Whatever counts against a limit takes this lock first, so that two requests cannot both pass it. */
export async function lockLicense(tx: Tx, accountId: string): Promise<License> {
  await tx.$executeRaw`SELECT FROM licenses WHERE account_id = ${accountId}::uuid FOR NO KEY UPDATE`;
  return findLicense(tx, accountId);
}

/**
 * A transaction that holds the licence's lock. An account's requests first queue in memory, since waiting for the
 * lock in PostgreSQL would let one account's burst take every connection.
 */
export const withLicense = <Result>(
  { db, licenseMutex }: Context,
  accountId: string,
  work: (tx: Tx, license: License) => Promise<Result>,
): Promise<Result> =>
  licenseMutex.runExclusive(accountId, () =>
    db.$transaction(async (tx) => work(tx, await lockLicense(tx, accountId))),
  );

export const refuseIfInactive = ({ licenseState }: License): ServiceError | undefined =>
  licenseState === 'active'
    ? undefined
    : new ServiceError(
        'license_inactive',
        `The licence is ${licenseState}, so no new work can start. Ask your operator.`,
      );

export const refuseScheduling = (license: License): ServiceError | undefined =>
  license.scheduling
    ? refuseIfInactive(license)
    : new ServiceError(
        'scheduling_not_in_plan',
        'The licence does not include scheduled scans. Ask your operator.',
      );

export const refuseVisibility = (license: License, visibility: Visibility): ServiceError | undefined =>
  license.allowedTargetVisibilities.includes(visibility)
    ? undefined
    : new ServiceError(
        'visibility_not_allowed',
        `The licence does not allow ${visibility} targets. Ask your operator.`,
      );

export const toLicense = ({ accountId, ...license }: License): LicenseView => license;
