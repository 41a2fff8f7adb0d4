import { HOUR, lockAccount, newId, newSecret } from '@sortie/service-kit';
import type { KeyWithAccount } from '../api-keys/key-cache.js';
import type { Prisma } from '../generated/client.js';
import type { BrowserContext } from './browser-context.js';
import { crowdedOut, endWithin } from './lifetime.js';
import { setSessionCookie } from './session-cookie.js';
import { hashOfSecrets } from './session-secrets.js';
import { toSession } from './to-session.js';

const SESSION_SECONDS = 12 * HOUR;
const MAX_SESSIONS_PER_KEY = 100;

/** `pay` runs in the same transaction, so that a link is used up only if its session begins. */
export async function startSession(
  { db, clock, res }: BrowserContext,
  key: KeyWithAccount,
  pay?: (tx: Prisma.TransactionClient) => Promise<void>,
) {
  const secrets = { cookie: newSecret(), csrfToken: newSecret() };
  const createdAt = clock.now();
  const expiresAt = endWithin(key, createdAt, SESSION_SECONDS);

  await db.$transaction(async (tx) => {
    await lockAccount(tx, key.accountId);
    await pay?.(tx);
    const oldest = await tx.session.findMany(crowdedOut(key, MAX_SESSIONS_PER_KEY));
    await tx.session.deleteMany({ where: { id: { in: oldest.map(({ id }) => id) } } });
    await tx.session.create({
      data: { id: newId(), apiKeyId: key.id, secretsHash: hashOfSecrets(secrets), createdAt, expiresAt },
    });
  });

  setSessionCookie(res, secrets.cookie, +expiresAt - +createdAt);
  return { session: toSession(key, expiresAt), csrfToken: secrets.csrfToken };
}
