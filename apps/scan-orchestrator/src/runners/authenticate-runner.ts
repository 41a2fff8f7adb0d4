import { internal, type RunnerCaller } from '@sortie/contracts';
import { ServiceError } from '@sortie/service-kit';
import { operation } from '../context.js';
import type { Runner } from '../generated/client.js';

type Row = Pick<RunnerCaller, 'accountId' | 'runnerId' | 'network'> & Pick<Runner, 'tokenExpiresAt'>;

/** A thousand idle runners ask a hundred times a second, and Prisma would triple the cost. */
const FIND_RUNNER = {
  name: 'find-runner-by-token',
  text: `
    SELECT account_id AS "accountId", id AS "runnerId", network, token_expires_at AS "tokenExpiresAt"
    FROM runners WHERE token_hash = $1 AND revoked_at IS NULL`,
};

export const authenticateRunner = operation(
  internal.authenticateRunner,
  async ({ input: { tokenHash } }, { pool, clock }): Promise<RunnerCaller> => {
    const [row] = (await pool.query<Row>(FIND_RUNNER, [tokenHash])).rows;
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
