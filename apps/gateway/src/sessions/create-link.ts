import { consolePaths, routes } from '@sortie/contracts';
import { HOUR, lockAccount, newId, newSecret, sha256 } from '@sortie/service-kit';
import { keyOf } from '../api-keys/key-caller.js';
import { operation } from '../context.js';
import { crowdedOut, endWithin } from './lifetime.js';

const LINK_SECONDS = HOUR;
const MAX_LINKS_PER_KEY = 20;

export const createLink = operation(routes.sessions.createLink, async ({ caller }, { db, clock }) => {
  const key = await keyOf(db, caller);
  const code = newSecret();
  const createdAt = clock.now();
  const expiresAt = endWithin(key, createdAt, LINK_SECONDS);

  await db.$transaction(async (tx) => {
    await lockAccount(tx, key.accountId);
    const oldest = await tx.signInLink.findMany(crowdedOut(key, MAX_LINKS_PER_KEY));
    await tx.signInLink.deleteMany({ where: { id: { in: oldest.map(({ id }) => id) } } });
    await tx.signInLink.create({
      data: { id: newId(), apiKeyId: key.id, codeHash: sha256(code), createdAt, expiresAt },
    });
  });
  return { code, path: consolePaths.signIn(code), expiresAt: expiresAt.toISOString() };
});
