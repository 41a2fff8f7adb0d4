import { internal } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import { operation } from '../context.js';

export const authenticateRunner = operation(internal.authenticateRunner, async ({ input }, { db }) => {
  const runner = await db.runner.findUnique({ where: { tokenHash: input.tokenHash } });
  if (!runner || runner.revokedAt) {
    throw new ServiceError(
      'unauthorized',
      'This runner token is unknown or has been revoked. Enrol the runner again.',
    );
  }
  return {
    kind: 'runner' as const,
    accountId: runner.accountId,
    runnerId: runner.id,
    network: runner.network,
  };
});
