import type { InputOf, routes } from '@sortie/contracts';
import { newId, throwIfRefused } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import { charge } from '../credits/ledger.js';
import { quoteScan, refuseUnaffordable } from '../credits/quote.js';
import { chooseEngine, engineNotPinned, findEngine } from '../engines/engines.js';
import type { License, Scan } from '../generated/client.js';
import { Capacity } from '../runners/capacity.js';
import { findTarget } from '../targets/target.js';
import { claimDeadline } from './deadlines.js';
import { promoteQueued } from './queue.js';
import { refuseForNow, refuseScan } from './refusals.js';
import { refusePreview, scanUrlOf, termsOf } from './terms.js';

type ScanRequest = InputOf<typeof routes.scans.create> & { scheduleId?: string };

export type Admission = Awaited<ReturnType<typeof admitScan>>;

/**
 * Creates a scan for a person or a schedule, or throws the refusal. One that may queue is refused before anything
 * is written. The licence must be locked, and the runners of the networks in `offeredIn` woken after the commit.
 */
export async function admitScan(
  tx: Tx,
  context: Context,
  license: License,
  input: ScanRequest,
  parent?: Scan,
) {
  const { clock, settings } = context;
  const { accountId } = license;
  const capacity = await Capacity.load(tx, license, clock.now());
  const target = await findTarget(tx, accountId, input.targetId, 'targetId');
  const { runnerId } = input;

  const engineName = chooseEngine(settings, input.engine, parent);
  const scanUrl = scanUrlOf(target, input);
  throwIfRefused(refusePreview(license, target, scanUrl) ?? refuseScan(capacity, { target, runnerId }));
  const engine = findEngine(settings, engineName);
  if (!engine) throw engineNotPinned(engineName);
  const quote = await quoteScan(tx, license, input);
  throwIfRefused(refuseUnaffordable(quote));

  // Scans that were already waiting go first.
  const offeredIn = await promoteQueued(tx, context, capacity);
  const terms = termsOf(target, scanUrl);
  const reasonToWait = refuseForNow(capacity, { target, runnerId, destination: terms });
  if (reasonToWait && !input.queue && license.plan !== 'credits') throw reasonToWait;
  if (!reasonToWait) offeredIn.push(target.network);

  const scan = await tx.scan.create({
    data: {
      id: newId(),
      jobId: newId(),
      accountId,
      targetId: target.id,
      status: reasonToWait ? 'queued' : 'pending_runner',
      engine: engine.name,
      imageRef: engine.imageRef,
      imageDigest: engine.imageDigest,
      modelPreset: input.modelPreset,
      ...terms,
      preview: input.preview,
      runnerId,
      requestedRunnerId: runnerId,
      parentScanId: input.parentScanId,
      scheduleId: input.scheduleId,
      findingIds: [...new Set(input.findingIds)],
      ...input.context,
      creditsCharged: quote.finalCredits,
      createdAt: capacity.now,
      updatedAt: capacity.now,
      deadlineAt: claimDeadline(target, capacity.now),
    },
  });
  await charge(tx, scan, clock.now());
  await tx.target.update({ where: { id: target.id }, data: { scanCount: { increment: 1 } } });

  return { scan, target, engine, capacity, offeredIn };
}
