import { routes } from '@sortie/contracts';
import {
  addSeconds,
  earliest,
  MINUTE,
  newId,
  newToken,
  ServiceError,
  sha256,
  throwIfRefused,
} from '@sortie/service-kit';
import { type Context, kysely, operation, type Tx } from '../context.js';
import type { License } from '../generated/client.js';
import { findLicense, lockLicense, refuseIfInactive } from '../licenses/license.js';
import { advanceQueue } from '../scans/queue.js';
import { columnsOfState, countRunners, refuseAnotherRunner, toRunner } from './runner.js';

const LIFETIME_SECONDS = 15 * MINUTE;

export const createEnrollmentToken = operation(
  routes.runners.createEnrollmentToken,
  async (
    { input: { name, network }, caller: { accountId, actor, expiresAt: keyExpiresAt } },
    { db, clock },
  ) => {
    // Enrolling checks again under the lock. This check tells the user before they set up a host.
    await checkMayEnroll(db, await findLicense(db, accountId));

    const { token, tokenHash, tokenPrefix } = newToken('enrollment');
    const expiresAt = earliest(addSeconds(clock.now(), LIFETIME_SECONDS), keyExpiresAt);
    await db.enrollmentToken.create({
      data: { tokenHash, accountId, name, network, expiresAt, keyExpiresAt, issuedBy: actor.id },
    });
    return {
      token,
      tokenPrefix,
      network,
      expiresAt: expiresAt.toISOString(),
      runnerTokenExpiresAt: keyExpiresAt ?? null,
    };
  },
);

export const pruneEnrollmentTokens = ({ db, clock }: Context) =>
  db.enrollmentToken.deleteMany({ where: { expiresAt: { lte: clock.now() } } });

export const enrollRunner = operation(routes.runnerProtocol.enroll, async ({ input }, context) => {
  const now = context.clock.now();
  const { token, ...stored } = newToken('runner');

  const runner = await context.db.$transaction(async (tx) => {
    // Deleting the token settles a race to use it. A refusal below rolls that back, so it can be tried again.
    const enrollment = await kysely(tx)
      .deleteFrom('enrollmentTokens')
      .where('tokenHash', '=', sha256(input.enrollmentToken))
      .where('expiresAt', '>', now)
      .returningAll()
      .executeTakeFirst();
    if (!enrollment) {
      throw new ServiceError(
        'unauthorized',
        'This enrollment token is unknown, used or expired. Create a new one.',
      );
    }

    const { accountId, network, keyExpiresAt: tokenExpiresAt, issuedBy: tokenIssuedBy } = enrollment;
    await checkMayEnroll(tx, await lockLicense(tx, accountId));

    const id = newId();
    const name = input.name ?? enrollment.name ?? `runner-${id.slice(-6)}`;
    return tx.runner.create({
      data: {
        id,
        accountId,
        name,
        network,
        createdAt: now,
        tokenExpiresAt,
        tokenIssuedBy,
        ...stored,
        ...columnsOfState(input, now),
      },
    });
  });

  await advanceQueue(context, runner.accountId);
  return { runner: toRunner(runner, 0, now), token };
});

async function checkMayEnroll(tx: Tx, license: License): Promise<void> {
  const enrolled = await countRunners(tx, license.accountId);
  throwIfRefused(refuseIfInactive(license) ?? refuseAnotherRunner(license, enrolled));
}
