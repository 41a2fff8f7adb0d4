import { internal } from '@sortie/contracts';
import { operation } from '../context.js';
import { refuseIfInactive } from '../licenses/license.js';
import { HOLDS_RUNNER } from '../scans/scan-status.js';
import { listClaimable } from '../scans/live-scans.js';

const NONE = { isForAny: false, runnerIds: [] };

/** Tells a gateway which of its waiting claims are worth trying. It takes no lock, and each claim checks for itself. */
export const findOffers = operation(
  internal.findOffers,
  async ({ input: { accountId, network } }, { db, clock }) => {
    const offered = await listClaimable(db, accountId, network, clock.now());
    if (offered.length === 0) return NONE;

    const license = await db.license.findUnique({ where: { accountId } });
    if (!license || refuseIfInactive(license)) return NONE;
    if ((await db.scan.count({ where: { accountId, ...HOLDS_RUNNER } })) >= license.concurrentJobLimit)
      return NONE;

    const choices = offered.map(({ runnerId, pinnedRunnerIds }) => (runnerId ? [runnerId] : pinnedRunnerIds));
    return { isForAny: choices.some((ids) => ids.length === 0), runnerIds: [...new Set(choices.flat())] };
  },
);
