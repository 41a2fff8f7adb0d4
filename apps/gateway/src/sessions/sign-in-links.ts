import { consolePaths, routes } from '@sortie/contracts';
import { addSeconds, earliest, HOUR, lockAccount, newId, newSecret, sha256 } from '@sortie/service-kit';
import { operation } from '../context.js';
import { audited } from '../pipeline/audit.js';
import { principalOf, unauthorized } from '../pipeline/authenticate.js';
import { keyOf, oldestBeyond, startSession } from './sessions.js';

const LINK_SECONDS = HOUR;
const MAX_LINKS_PER_KEY = 20;
const DEAD_LINK =
  'This sign-in link has been used, has expired or is not valid. Run `sortie console` for a new one.';

export const createLink = operation(routes.sessions.createLink, async ({ caller }, { db, clock }) => {
  const key = await keyOf(db, caller.actor);
  const code = newSecret();
  const createdAt = clock.now();
  const expiresAt = earliest(addSeconds(createdAt, LINK_SECONDS), key.expiresAt);

  await db.$transaction(async (tx) => {
    await lockAccount(tx, key.accountId);
    const oldest = await tx.signInLink.findMany(oldestBeyond(MAX_LINKS_PER_KEY, key));
    await tx.signInLink.deleteMany({ where: { id: { in: oldest.map(({ id }) => id) } } });
    await tx.signInLink.create({
      data: { id: newId(), apiKeyId: key.id, codeHash: sha256(code), createdAt, expiresAt },
    });
  });
  return { code, path: consolePaths.signIn(code), expiresAt: expiresAt.toISOString() };
});

export const redeemLink = operation(routes.sessions.redeemLink, async ({ input }, context) => {
  const { db, clock, call } = context;
  call.browser?.refuseCrossSite();

  const link = await db.signInLink.findUnique({
    where: { codeHash: sha256(input.code), expiresAt: { gt: clock.now() }, apiKey: { revokedAt: null } },
    include: { apiKey: { include: { account: true } } },
  });
  if (!link) throw unauthorized(DEAD_LINK);

  // Audited here, because only the link tells whose sign-in this is.
  return audited(context, call, { caller: principalOf(link.apiKey), input: {} }, () =>
    startSession(context, link.apiKey, async (tx) => {
      // Of several who found the link at once, only one deletes it.
      const { count } = await tx.signInLink.deleteMany({ where: { id: link.id } });
      if (count === 0) throw unauthorized(DEAD_LINK);
    }),
  );
});
