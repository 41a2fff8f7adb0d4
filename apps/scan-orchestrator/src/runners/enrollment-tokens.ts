import { routes } from '@sortie/contracts';
import { addSeconds, earliest, MINUTE, newToken } from '@sortie/service-kit';
import { type Context, operation } from '../context.js';
import { findLicense, refuseIfInactive } from '../licenses/license.js';
import { countRunners, refuseAnotherRunner } from './runner.js';

const LIFETIME_SECONDS = 15 * MINUTE;

export const createEnrollmentToken = operation(
  routes.runners.createEnrollmentToken,
  async (
    { input: { name, network }, caller: { accountId, actor, expiresAt: keyExpiresAt } },
    { db, clock },
  ) => {
    // Enrolling checks again under the lock. This check tells the user before they set up a host.
    const license = await findLicense(db, accountId);
    const refusal =
      refuseIfInactive(license) ?? refuseAnotherRunner(license, await countRunners(db, accountId));
    if (refusal) throw refusal;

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
