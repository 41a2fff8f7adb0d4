import { sql } from 'kysely';
import { type Context, kysely, type Tx } from '../context.js';
import { readScansThatCount } from '../projection/completed-scans.js';
import { CATALOGUE_DIGEST, FRAMEWORKS } from '../frameworks/catalogue.js';
import type { Posture, Prisma } from '../generated/client.js';
import { assess } from '../scoring/assess.js';
import type { FindingGroup } from '../scoring/findings.js';

/** The caller holds the target's lock. A target has no posture until a scan of it has completed. */
export async function storePosture(tx: Tx, at: Pick<Posture, 'targetId' | 'scanNumber'>, now: Date) {
  const { targetId, scanNumber } = at;
  const earlierScans = await readScansThatCount(tx, targetId, scanNumber, now);
  const latestScan = earlierScans.pop();
  if (!latestScan) return;

  const groups = await readGroups(tx, targetId);
  const { summary, controls, staleAt } = assess(FRAMEWORKS, { earlierScans, latestScan, groups }, now);
  const posture = {
    scanNumber,
    computedAt: now,
    staleAt,
    catalogueDigest: CATALOGUE_DIGEST,
    summary: { ...summary },
    controls,
  };
  await tx.posture.upsert({
    where: { targetId },
    create: { targetId, ...posture },
    update: posture,
    select: { targetId: true },
  });
}

/** Computes these postures again from what is kept here, so it works while the other services are away. */
export async function recomputePostures({ db, clock }: Context, where: Prisma.PostureWhereInput) {
  for (const { targetId } of await db.posture.findMany({ where, select: { targetId: true } })) {
    await db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT FROM targets WHERE id = ${targetId}::uuid FOR NO KEY UPDATE`;
      // Whoever held the lock may have done it already.
      const posture = await tx.posture.findFirst({
        where: { AND: [where, { targetId }] },
        select: { targetId: true, scanNumber: true },
      });
      if (posture) await storePosture(tx, posture, clock.now());
    });
  }
}

/** Renews those of them whose evidence has grown too old, or that other frameworks or another method gave. */
export const renewStalePostures = (context: Context, where: Prisma.PostureWhereInput = {}): Promise<void> =>
  recomputePostures(context, {
    ...where,
    OR: [{ staleAt: { lte: context.clock.now() } }, { catalogueDigest: { not: CATALOGUE_DIGEST } }],
  });

async function readGroups(tx: Tx, targetId: string): Promise<FindingGroup[]> {
  const lowestId = sql<string | null>`(
    SELECT id FROM findings
    WHERE (target_id, cwe_id, severity, user_status) = (${targetId}, tally.cwe_id, tally.severity, tally.user_status)
    ORDER BY id LIMIT 1
  )`;
  const tallies = await kysely(tx)
    .selectFrom('findingTallies as tally')
    .selectAll()
    .select(lowestId.as('id'))
    .where('targetId', '=', targetId)
    .where('count', '>', 0)
    .execute();
  // Findings with no CWE bear on no control, so none of them is ever cited.
  return tallies.map((tally) => ({ ...tally, cweId: tally.cweId || null, id: tally.id ?? '' }));
}
