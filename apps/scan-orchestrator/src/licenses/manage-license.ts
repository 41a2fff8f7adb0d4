import { internal } from '@sortie/contracts';
import { operation } from '../context.js';
import { advanceQueue } from '../scans/queue.js';
import { findLicense, toLicense } from './license.js';

export const saveLicense = operation(
  internal.saveLicense,
  async ({ input: { accountId, changes } }, context) => {
    const license = await context.db.license.upsert({
      where: { accountId },
      create: { accountId, ...changes },
      update: changes,
    });
    await advanceQueue(context, accountId);
    return toLicense(license);
  },
);

export const getLicense = operation(internal.getLicense, async ({ input }, { db }) =>
  toLicense(await findLicense(db, input.accountId)),
);
