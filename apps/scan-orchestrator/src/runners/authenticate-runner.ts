import { internal, type RunnerCaller } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import { operation } from '../context.js';
import type { Runner } from '../generated/client.js';

export const authenticateRunner = operation(
  internal.authenticateRunner,
  async ({ input: { tokenHash } }, { db }): Promise<RunnerCaller> => {
    const runner = await db.runner.findUnique({ where: { tokenHash } });
    if (!runner || runner.revokedAt) throw tokenRefused();
    return {
      kind: 'runner',
      accountId: runner.accountId,
      runnerId: runner.id,
      network: runner.network,
      tokenHash,
    };
  },
);

/** The gateway authenticates a waiting claim only once, and the token may be revoked or rotated while it waits. */
export function checkStillSignedIn(runner: Runner, caller: RunnerCaller): void {
  if (runner.revokedAt || runner.tokenHash !== caller.tokenHash) throw tokenRefused();
}

const tokenRefused = () =>
  new ServiceError(
    'unauthorized',
    'This runner token is unknown, or has been revoked or rotated. Use the new token, or enrol the runner again.',
  );
