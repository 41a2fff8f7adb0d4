import { APP_NOT_SEEN, type ResultEvent } from '@sortie/contracts';
import type { Tx } from '../context.js';
import type { Prisma, Scan } from '../generated/client.js';

/** Stores what an engine says of the app that answered. The first word on a login, or on a finding, stands. */
export async function storeAppEvents(tx: Tx, scan: Scan, results: ResultEvent[]): Promise<void> {
  const { id: scanId, targetId, engine } = scan;
  const profiles = results
    .filter((event) => event.type === 'app')
    .map(({ login, profile }) => ({
      scanId,
      targetId,
      engine,
      login: login ?? '',
      profile: profile as Prisma.InputJsonObject,
    }));
  if (profiles.length > 0) await tx.appProfile.createMany({ data: profiles, skipDuplicates: true });

  const inconclusives = results
    .filter((event) => event.type === 'inconclusive')
    .flatMap(({ findingIds, reason, code }) =>
      findingIds.map((findingId) => ({ scanId, findingId, reason, isAppUnseen: code === APP_NOT_SEEN })),
    );
  if (inconclusives.length > 0)
    await tx.inconclusive.createMany({ data: inconclusives, skipDuplicates: true });
}
