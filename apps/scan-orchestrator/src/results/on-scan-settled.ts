import { events, hasEnded, hints, LOGIN_MISSING, type ScanWarning, type Settlement } from '@sortie/contracts';
import { maskUrl } from '@sortie/domain';
import { sendHint } from '@sortie/service-kit';
import { consumer, type Context, type Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { announceFindings, fetchUnannounced } from '../messages/announce-findings.js';
import { progressMessage } from '../messages/message.js';
import { addMessages } from '../messages/store.js';
import { lockScan, warningsOf } from '../scans/scan.js';
import { moveScan } from '../scans/transitions.js';
import { copyOpenFindings } from './copies.js';

export const onScanSettled = consumer(events.scanSettled, ({ accountid, data }, context) =>
  showOutcome(context, accountid, data),
);

/**
 * The findings are readable now, so the scan may show its outcome, and an import may be seen at all.
 * An import's request and its event arrive together, and the mutex lets the second find the work done.
 */
export const showOutcome = (context: Context, accountId: string, settlement: Settlement): Promise<void> =>
  context.outcomeMutex.runExclusive(settlement.scanId, () => storeOutcome(context, accountId, settlement));

async function storeOutcome(context: Context, accountId: string, settlement: Settlement): Promise<void> {
  const { scanId, findingsCount, urlsTested, openFindings } = settlement;
  const findings = await fetchUnannounced(context, scanId, findingsCount);

  await context.db.$transaction(async (tx) => {
    const revealed = await tx.scan.updateMany({
      where: { id: scanId, hidden: true },
      data: { hidden: false },
    });
    const unsettled = await lockScan(tx, accountId, scanId);
    const { settledAt, outcome, targetId, progress } = unsettled;
    if (settledAt || !outcome) return;

    const now = context.clock.now();
    const isProgressShort = outcome === 'completed' && progress < 100;
    await announceFindings(tx, unsettled, findings);
    if (isProgressShort) await addMessages(tx, unsettled, [progressMessage({ percent: 100 }, now)]);

    const missingLogin = await warnOfMissingLogin(tx, unsettled, settlement);
    const scan = await tx.scan.update({
      where: { id: scanId },
      data: {
        findingsCount,
        // An engine that is stopped sends no more coverage, so its running count may be the higher.
        urlsTested: outcome === 'completed' ? urlsTested : Math.max(urlsTested, unsettled.urlsTested),
        settledAt: now,
        updatedAt: now,
        ...(isProgressShort && { progress: 100 }),
        ...(missingLogin && { warnings: [...warningsOf(unsettled), missingLogin] }),
      },
    });
    if (!hasEnded(scan.status)) await moveScan(tx, context, scan, outcome);
    if (revealed.count > 0)
      await tx.target.update({ where: { id: targetId }, data: { scanCount: { increment: 1 } } });
    await tx.resultBatch.deleteMany({ where: { scanId } });
    await copyOpenFindings(tx, openFindings);
    if (!scan.preview) await context.outbox.add(tx, accountId, events.snapshotChanged, [{ targetId }]);
  });

  sendHint(context.bus, hints.scanSettled(scanId));
}

/**
 * A runner that has lost its login entry scans anonymously, and nothing else about that scan looks wrong.
 * The warning lasts until the login is back or somebody confirms such a scan, so that a rerun does not clear it.
 * A preview on another host may never have had a login, so it is compared only with other previews.
 */
async function warnOfMissingLogin(
  tx: Tx,
  scan: Scan,
  { anonymousConfirmedAt }: Settlement,
): Promise<ScanWarning | undefined> {
  const { targetId, engine, scanUrl, preview } = scan;
  if (
    scan.login !== null ||
    scan.outcome !== 'completed' ||
    scan.parentScanId ||
    scan.executionMode === 'import'
  )
    return undefined;

  const signedIn = await tx.scan.findFirst({
    where: {
      targetId,
      engine,
      login: { not: null },
      createdAt: { gt: anonymousConfirmedAt, lte: scan.createdAt },
      OR: [{ scanUrl }, { preview }],
    },
    orderBy: { createdAt: 'desc' },
    select: { login: true },
  });
  if (!signedIn?.login) return undefined;
  return {
    code: LOGIN_MISSING,
    message: `Earlier scans signed in as "${signedIn.login}", and this scan's runner has no login for ${maskUrl(scanUrl)}.`,
  };
}
