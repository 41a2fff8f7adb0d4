import type { Context, Tx } from '../context.js';
import { readScansThatCount } from '../projection/completed-scans.js';
import { SCORED_COLUMNS } from '../projection/copy-findings.js';
import { CATALOGUE_DIGEST, FRAMEWORKS } from '../frameworks/catalogue.js';
import type { Posture, Prisma } from '../generated/client.js';
import { assess } from '../scoring/assess.js';
import type { ScoredFinding } from '../scoring/findings.js';

/** The caller holds the target's lock. A target has no posture until a scan of it has completed. */
export async function storePosture(
  tx: Tx,
  { targetId, scanNumber }: Pick<Posture, 'targetId' | 'scanNumber'>,
  findings: ScoredFinding[],
  now: Date,
): Promise<void> {
  const earlierScans = await readScansThatCount(tx, targetId, scanNumber, now);
  const latestScan = earlierScans.pop();
  if (!latestScan) return;

  const { summary, controls, staleAt } = assess(FRAMEWORKS, { earlierScans, latestScan, findings }, now);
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
export async function recomputePostures(
  { db, clock }: Context,
  where: Prisma.PostureWhereInput,
): Promise<void> {
  for (const { targetId } of await db.posture.findMany({ where, select: { targetId: true } })) {
    await db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT FROM targets WHERE id = ${targetId}::uuid FOR NO KEY UPDATE`;
      // Whoever held the lock may have done it already.
      const posture = await tx.posture.findFirst({
        where: { AND: [where, { targetId }] },
        select: { targetId: true, scanNumber: true },
      });
      if (posture) await storePosture(tx, posture, await readScoredFindings(tx, targetId), clock.now());
    });
  }
}

/** Renews those of them whose evidence has grown too old, or that other frameworks or another method gave. */
export const renewStalePostures = (context: Context, where: Prisma.PostureWhereInput = {}): Promise<void> =>
  recomputePostures(context, {
    ...where,
    OR: [{ staleAt: { lte: context.clock.now() } }, { catalogueDigest: { not: CATALOGUE_DIGEST } }],
  });

const readScoredFindings = (tx: Tx, targetId: string) => tx.$queryRaw<ScoredFinding[]>`
  SELECT ${SCORED_COLUMNS} FROM findings WHERE target_id = ${targetId}::uuid`;
