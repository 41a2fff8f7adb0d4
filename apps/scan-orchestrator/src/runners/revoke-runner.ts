import { hints, internal, routes } from '@sortie/contracts';
import { sendHint } from '@sortie/service-kit';
import { type Context, operation, type Tx } from '../context.js';
import type { Runner, Scan } from '../generated/client.js';
import { offerAgain } from '../jobs/offer-again.js';
import { lockLicense } from '../licenses/license.js';
import { failStrandedScans } from '../scans/recheck-waiting.js';
import { advanceQueue, wakeRunners } from '../scans/queue.js';
import { isPreparing, isWaiting, WAITING } from '../scans/scan-status.js';
import { lockScan } from '../scans/scan.js';
import { endScan, sealScan } from '../scans/transitions.js';
import { lockRunner, showRunner } from './runner.js';

export const revokeRunner = operation(routes.runners.revoke, async ({ input, caller }, context) => {
  const runner = await revoke(context, caller.accountId, input.id);
  return { runner: await showRunner(context.db, runner, context.clock.now()) };
});

/** For actors whose credentials are being revoked: deletes their enrollment tokens, and finds their runners. */
export const withdrawIssuers = operation(
  internal.withdrawIssuers,
  async ({ input: { accountId, actorIds, revokeRunners } }, context) => {
    const { db } = context;
    // First, since it waits for an enrollment that is using one, whose runner is then listed.
    await db.enrollmentToken.deleteMany({ where: { accountId, issuedBy: { in: actorIds } } });
    const active = { accountId, revokedAt: null };
    const runners = await db.runner.findMany({
      where: { ...active, tokenIssuedBy: { in: actorIds } },
      select: { id: true, name: true },
      orderBy: { id: 'asc' },
    });
    if (revokeRunners) for (const { id } of runners) await revoke(context, accountId, id);
    return {
      runners,
      unknownIssuerCount: await db.runner.count({ where: { ...active, tokenIssuedBy: null } }),
    };
  },
);

/** The runner's row stays, because scans and pinned targets name it. */
async function revoke(context: Context, accountId: string, id: string): Promise<Runner> {
  const { db, clock } = context;
  const runner = await db.$transaction(async (tx) => {
    const { revokedAt } = await lockRunner(tx, accountId, id);
    const revoked = await tx.runner.update({
      where: { id },
      data: { revokedAt: revokedAt ?? clock.now() },
    });

    const held = await tx.scan.findMany({
      where: { sealedAt: null, runnerId: id, NOT: WAITING },
      select: { id: true },
    });
    for (const scan of held) await releaseScan(tx, context, await lockScan(tx, accountId, scan.id), revoked);

    await lockLicense(tx, accountId);
    await failStrandedScans(tx, context, { accountId, requestedRunnerId: id });
    return revoked;
  });

  await advanceQueue(context, accountId);
  sendHint(context.bus, hints.runnerChanged(runner.id));
  // Others can claim what it held.
  wakeRunners(context, accountId, [runner.network]);
  return runner;
}

async function releaseScan(tx: Tx, context: Context, scan: Scan, runner: Runner): Promise<void> {
  // It may have finished, or lost its lease, before it was locked.
  if (scan.sealedAt || isWaiting(scan.status) || scan.runnerId !== runner.id) return;

  if (scan.status === 'cancelled') await sealScan(tx, context, scan);
  else if (isPreparing(scan.status)) await offerAgain(tx, context, scan);
  else await endScan(tx, context, scan, 'failed', `The runner "${runner.name}" was revoked during the scan.`);
}
