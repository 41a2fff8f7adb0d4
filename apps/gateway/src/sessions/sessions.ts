import { type Actor, routes, type Session } from '@sortie/contracts';
import {
  addSeconds,
  earliest,
  HOUR,
  isoOrNull,
  lockAccount,
  NEWEST_FIRST,
  newId,
  newSecret,
  ServiceError,
} from '@sortie/service-kit';
import { type CallContext, type Context, operation } from '../context.js';
import type { Account, ApiKey, Prisma, PrismaClient } from '../generated/client.js';
import { hashOfSession } from '../pipeline/authenticate.js';

const SESSION_SECONDS = 12 * HOUR;
const MAX_SESSIONS_PER_KEY = 100;

type KeyWithAccount = ApiKey & { account: Account };

export const createSession = operation(routes.sessions.create, async ({ caller }, context) =>
  startSession(context, await keyOf(context.db, caller.actor)),
);

export const getSession = operation(routes.sessions.get, async ({ caller }, { db }) => {
  const key = await keyOf(db, caller.actor);
  return { session: toSession(key, caller.session ? new Date(caller.session.expiresAt) : key.expiresAt) };
});

export const deleteSession = operation(
  routes.sessions.delete,
  async ({ caller }, { db, credentials, call }) => {
    if (!caller.session) {
      throw new ServiceError(
        'not_found',
        'This request was made with an API key, so it has no session. Revoking a key ends all its sessions.',
      );
    }
    await db.session.deleteMany({ where: { id: caller.session.id } });
    credentials.forgetAll();
    call.browser?.clearSessionCookie();
    return { message: 'You are signed out.' };
  },
);

/** `useUpLink` runs in the same transaction, so that a link is used up only if its session begins. */
export async function startSession(
  { db, clock, call }: CallContext,
  key: KeyWithAccount,
  useUpLink?: (tx: Prisma.TransactionClient) => Promise<void>,
) {
  const [cookie, csrfToken] = [newSecret(), newSecret()];
  const createdAt = clock.now();
  const expiresAt = earliest(addSeconds(createdAt, SESSION_SECONDS), key.expiresAt);

  await db.$transaction(async (tx) => {
    await lockAccount(tx, key.accountId);
    await useUpLink?.(tx);
    const oldest = await tx.session.findMany(oldestBeyond(MAX_SESSIONS_PER_KEY, key));
    await tx.session.deleteMany({ where: { id: { in: oldest.map(({ id }) => id) } } });
    await tx.session.create({
      data: {
        id: newId(),
        apiKeyId: key.id,
        secretsHash: hashOfSession(cookie, csrfToken),
        createdAt,
        expiresAt,
      },
    });
  });

  call.browser?.setSessionCookie(cookie, +expiresAt - +createdAt);
  return { session: toSession(key, expiresAt), csrfToken };
}

/** Those of a revoked key are refused at once, and go with the rest when they expire. */
export async function pruneSessions({ db, clock }: Context): Promise<void> {
  const where = { expiresAt: { lte: clock.now() } };
  await db.session.deleteMany({ where });
  await db.signInLink.deleteMany({ where });
}

/** Keys are never deleted, so a caller's is always there. The type makes a new kind of actor a compile error here. */
export const keyOf = (db: PrismaClient, { id }: Actor & { type: 'api_key' }): Promise<KeyWithAccount> =>
  db.apiKey.findUniqueOrThrow({ where: { id }, include: { account: true } });

/**
 * The query for the oldest of a key's sessions or links, which must go for one more to fit. Refusing the new one
 * would lock out someone who had merely closed many private windows.
 */
export const oldestBeyond = (limit: number, key: ApiKey) => ({
  where: { apiKeyId: key.id },
  orderBy: NEWEST_FIRST,
  skip: limit - 1,
  select: { id: true as const },
});

const toSession = ({ account, id, name, scopes }: KeyWithAccount, expiresAt: Date | null): Session => ({
  account: { id: account.id, name: account.name },
  apiKey: { id, name, scopes },
  expiresAt: isoOrNull(expiresAt),
});
