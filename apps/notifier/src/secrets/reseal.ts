import type { Context } from '../context.js';

/** Moves every integration to the current key, after which the old keys can go. */
export async function resealAll({ db, keyring, log }: Context): Promise<void> {
  const outdated = await db.integration.findMany({
    where: { sealed: { not: { startsWith: keyring.currentPrefix } } },
    select: { id: true, sealed: true },
  });

  const unreadable: string[] = [];
  for (const { id, sealed } of outdated) {
    const current = keyring.reseal(sealed ?? '', id);
    if (current === undefined) unreadable.push(id);
    // Matching on the old value leaves alone one that was changed meanwhile.
    else await db.integration.updateMany({ where: { id, sealed }, data: { sealed: current } });
  }

  const pages = await db.ticket.findMany({ where: { formerFields: { isEmpty: false } } });
  for (const { integrationId, findingId, formerFields } of pages) {
    if (formerFields.every((sealed) => sealed.startsWith(keyring.currentPrefix))) continue;
    await db.ticket.updateMany({
      where: { integrationId, findingId, formerFields: { equals: formerFields } },
      data: { formerFields: formerFields.map((sealed) => keyring.reseal(sealed, integrationId) ?? sealed) },
    });
  }

  const resealed = outdated.length - unreadable.length;
  if (resealed > 0) log.info({ integrations: resealed }, 'Encrypted credentials again under the current key');
  if (unreadable.length > 0)
    log.warn(
      { integrations: unreadable },
      'Credentials are under a key that is not in SVC_OLD_ENCRYPTION_KEYS',
    );
}
