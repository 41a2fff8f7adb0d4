import { setTimeout as delay } from 'node:timers/promises';
import { internal, type OutputOf, routes } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import { ask, isOutage, lockAccount, notFound, UncertainError } from '@sortie/service-kit';
import { operation } from '../context.js';
import type { ApiKey } from '../generated/client.js';
import { CREDENTIAL_TTL_MS } from '../pipeline/credential-cache.js';

const MAX_NAMED = 10;

// A leaked key and one that is being replaced look alike, and the first key made every other. So what a key made
// is revoked only on request, and otherwise named.
export const revokeApiKey = operation(routes.apiKeys.revoke, async ({ input, caller }, context) => {
  const { db, bus, clock, credentials } = context;
  const { accountId } = caller;
  const { id, cascade = false } = input;
  const now = clock.now();

  const descendants = await db.$transaction(async (tx) => {
    // Creating a key takes this lock too, so none is made unseen.
    await lockAccount(tx, accountId);
    const keys = await tx.apiKey.findMany({ where: { accountId } });
    const key = keys.find((key) => key.id === id);
    if (!key || (key.revokedAt && !cascade)) throw notFound('API key', id);

    const descendants = descendantsOf(key, keys, caller.actor.id);
    const ids = (cascade ? [key, ...descendants] : [key]).map((key) => key.id);
    await tx.apiKey.updateMany({ where: { id: { in: ids }, revokedAt: null }, data: { revokedAt: now } });
    return descendants;
  });
  credentials.forgetAll();
  // Until then, another gateway may still let these keys enrol a runner.
  if (cascade) await delay(CREDENTIAL_TTL_MS);

  const actorIds = [id, ...descendants.map((key) => key.id)];
  const issued = await ask(bus, internal.withdrawIssuers, {
    accountId,
    actorIds,
    revokeRunners: cascade,
  }).catch((error: unknown): undefined => {
    if (!isOutage(error)) throw error;
    if (cascade)
      throw new UncertainError(
        'service_unavailable',
        'The keys are revoked, but not yet their runners. Try again shortly.',
      );
  });

  const apiKeys = descendants
    .filter(({ revokedAt, expiresAt }) => !revokedAt && !(expiresAt && expiresAt <= now))
    .map(({ id, name }) => ({ id, name }));
  return {
    message: describe(apiKeys, issued, cascade),
    descendants: { apiKeys, runners: issued?.runners ?? null, revoked: cascade },
  };
});

/** The keys that it made, and those that they made. The caller's own key is a successor, so it is left out with its own. */
function descendantsOf(root: ApiKey, keys: ApiKey[], callerId: string): ApiKey[] {
  const childrenOf = new Map<string | null, ApiKey[]>();
  for (const key of keys) {
    const siblings = childrenOf.get(key.createdById) ?? [];
    childrenOf.set(key.createdById, siblings);
    if (key.id !== callerId) siblings.push(key);
  }
  const line = [root];
  for (const { id } of line) for (const child of childrenOf.get(id) ?? []) line.push(child);
  return line.slice(1);
}

function describe(
  apiKeys: { name: string }[],
  issued: OutputOf<typeof internal.withdrawIssuers> | undefined,
  cascade: boolean,
): string {
  const made = [listed(apiKeys, 'key'), listed(issued?.runners ?? [], 'runner')]
    .filter(Boolean)
    .join(' and ');
  return [
    'The API key is revoked.',
    made &&
      (cascade
        ? `So is what it made: ${made}.`
        : `What it made still works: ${made}. If it leaked, revoke it again with cascade.`),
    !issued && 'Its runners could not be looked up. If it leaked, revoke it again with cascade.',
    issued?.unknownIssuerCount &&
      `Which key made ${counted(issued.unknownIssuerCount, 'older runner')} is not known.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function listed(items: { name: string }[], noun: string): string {
  const names = items.slice(0, MAX_NAMED).map(({ name }) => name);
  return items.length === 0
    ? ''
    : `${counted(items.length, noun)} (${names.join(', ')}${items.length > MAX_NAMED ? ', …' : ''})`;
}
