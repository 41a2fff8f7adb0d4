import { IMPORT_ENGINE, internal } from '@sortie/contracts';
import { addSeconds, ask, MINUTE, newId } from '@sortie/service-kit';
import { type Context, operation } from '../context.js';
import { findLicense, refuseIfInactive, withLicense } from '../licenses/license.js';
import { showOutcome } from '../results/on-scan-settled.js';
import { toFacts } from '../results/read-results.js';
import { findTarget } from '../targets/target.js';
import { findScan, toScanDetail } from './scan.js';
import { termsOf } from './terms.js';

// An import lives in two databases. Its scan is hidden here until its findings are committed there.

/** Far longer than the findings service's transaction may run, so that one which has not committed never will. */
const RESERVATION_SECONDS = 15 * MINUTE;

/** Refuses before the file is read and stored. The reservation, which follows that, checks again under the lock. */
export const admitImport = operation(
  internal.admitImport,
  async ({ input: { accountId, targetId } }, { db }) => {
    const { domain, scanUrl } = await findTarget(db, accountId, targetId);
    const refusal = refuseIfInactive(await findLicense(db, accountId));
    if (refusal) throw refusal;
    return { domain, scanUrl };
  },
);

export const reserveImport = operation(internal.reserveImport, ({ input }, context) =>
  withLicense(context, input.accountId, async (tx, license) => {
    const { scanId, accountId, targetId, preview, warnings } = input;
    const target = await findTarget(tx, accountId, targetId);
    const refusal = refuseIfInactive(license);
    if (refusal) throw refusal;

    const now = context.clock.now();
    const scan = await tx.scan.create({
      data: {
        id: scanId,
        jobId: newId(),
        accountId,
        targetId,
        hidden: true,
        executionMode: 'import',
        engine: IMPORT_ENGINE,
        modelPreset: 'free',
        ...termsOf(target, target.scanUrl),
        ...input.context,
        preview,
        warnings,
        // Like a runner's scan that only waits to settle, it holds no slot.
        status: 'running',
        outcome: 'completed',
        createdAt: now,
        updatedAt: now,
        startedAt: now,
        sealedAt: now,
        deadlineAt: addSeconds(now, RESERVATION_SECONDS),
      },
    });
    return toFacts(scan);
  }),
);

/** The `scan.settled` event would do the same. This lets the import answer with a scan that can be read. */
export const revealImport = operation(
  internal.revealImport,
  async ({ input: { accountId, settlement } }, context) => {
    await showOutcome(context, accountId, settlement);
    const scan = await findScan(context.db, accountId, settlement.scanId);
    return toScanDetail(scan, (await findTarget(context.db, accountId, scan.targetId)).domain);
  },
);

export const dropImport = operation(internal.dropImport, async ({ input }, { db }) => {
  await db.scan.deleteMany({ where: { id: input.scanId, hidden: true } });
  return null;
});

/** Drops what a crash left before the commit. What it left after the commit is revealed by its event. */
export async function dropAbandonedImports({ db, bus, clock }: Context): Promise<void> {
  const overdue = await db.scan.findMany({
    where: { hidden: true, deadlineAt: { lte: clock.now() } },
    select: { id: true },
  });
  for (const { id } of overdue) {
    if (!(await ask(bus, internal.isImportCommitted, { scanId: id })))
      await db.scan.deleteMany({ where: { id, hidden: true } });
  }
}
