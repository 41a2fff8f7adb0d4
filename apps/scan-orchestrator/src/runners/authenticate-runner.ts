import { internal, type RunnerCaller } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import { kyselyDirect, operation } from '../context.js';
import type { Runner } from '../generated/client.js';

export const authenticateRunner = operation(
  internal.authenticateRunner,
  async ({ input: { tokenHash } }, { pool, clock }): Promise<RunnerCaller> => {
    const row = await kyselyDirect(pool)
      .selectFrom('runners')
      .select(['accountId', 'id as runnerId', 'network', 'tokenExpiresAt'])
      .where('tokenHash', '=', tokenHash)
      .where('revokedAt', 'is', null)
      .executeTakeFirst();
    if (!row) throw tokenRefused();
    const { tokenExpiresAt, ...runner } = row;
    checkUnexpired(tokenExpiresAt, clock.now());
    return { kind: 'runner', ...runner, tokenHash };
  },
);

/** The gateway authenticates a waiting claim only once, and the token may be revoked or rotated while it waits. */
export function checkStillSignedIn(runner: Runner, caller: RunnerCaller): void {
  if (runner.revokedAt || runner.tokenHash !== caller.tokenHash) throw tokenRefused();
}

export function checkUnexpired(tokenExpiresAt: Date | null, now: Date): void {
  if (tokenExpiresAt === null || tokenExpiresAt > now) return;
  throw new ServiceError(
    'unauthorized',
    'This runner token has expired with the API key that made it. Rotate it with a key that lasts longer.',
  );
}

const tokenRefused = () =>
  new ServiceError(
    'unauthorized',
    'This runner token is unknown, or has been revoked or rotated. Use the new token, or enrol the runner again.',
  );
