import { type CurrentOutputOf, type InputOf, routes } from '@sortie/contracts';
import { idempotently, newId } from '@sortie/service-kit';
import { type Context, operation, type Tx } from '../context.js';
import { checkCreditShape, toCreditScan } from '../credits/credit-shape.js';
import { charge } from '../credits/ledger.js';
import { quoteScan, refuseUnaffordable } from '../credits/quote.js';
import { chooseEngine, engineNotPinned, findEngine } from '../engines/engines.js';
import { findPlaces } from '../forecast/places.js';
import type { License, Scan } from '../generated/client.js';
import { withLicense } from '../licenses/license.js';
import { Capacity } from '../runners/capacity.js';
import { placementOf } from '../runners/placement.js';
import { findTarget } from '../targets/target.js';
import { claimDeadline } from './deadlines.js';
import { promoteQueued, wakeRunners } from './queue.js';
import { refuseForNow, refuseScan } from './refusals.js';
import { checkRetest } from './retest.js';
import { toScanDetail } from './scan.js';
import { refusePreview, scanUrlOf, termsOf } from './terms.js';

const route = routes.scans.create;

export const createScan = operation(
  route,
  async ({ input: { shape, ...input }, caller: { accountId }, idempotencyKey: key }, context) => {
    const isCreditShape = await checkCreditShape(context.db, accountId, shape, input.runnerId);

    // Before the transaction, since it may wait for another service.
    const parent = await checkRetest(context, accountId, input);

    const offeredIn: string[] = [];
    const created = await withLicense(context, accountId, (tx, license) =>
      idempotently(tx, { operation: route, accountId, key, input, now: context.clock.now() }, () =>
        admit(tx, context, license, input, parent, offeredIn),
      ),
    );
    wakeRunners(context, accountId, offeredIn);
    return isCreditShape ? toCreditScan(created.scan) : created;
  },
);

/** Adds to `offeredIn` the network of every scan that it offers to runners. */
async function admit(
  tx: Tx,
  context: Context,
  license: License,
  input: InputOf<typeof route>,
  parent: Scan | undefined,
  offeredIn: string[],
): Promise<CurrentOutputOf<typeof route>> {
  const { clock, settings } = context;
  const { accountId } = license;
  const capacity = await Capacity.load(tx, license, clock.now());
  const target = await findTarget(tx, accountId, input.targetId, 'targetId');
  const { runnerId } = input;

  const engineName = chooseEngine(settings, input.engine, parent);
  const scanUrl = scanUrlOf(target, input);
  const refusal = refusePreview(license, target, scanUrl) ?? refuseScan(capacity, { target, runnerId });
  if (refusal) throw refusal;
  const engine = findEngine(settings, engineName);
  if (!engine) throw engineNotPinned(engineName);
  const quote = await quoteScan(tx, license, input);
  const shortfall = refuseUnaffordable(quote);
  if (shortfall) throw shortfall;

  // Scans that were already waiting go first.
  offeredIn.push(...(await promoteQueued(tx, context, capacity)));
  const reasonToWait = refuseForNow(capacity, { target, runnerId });
  if (reasonToWait && !input.queue && license.plan !== 'credits') throw reasonToWait;
  if (!reasonToWait) offeredIn.push(target.network);

  const image = { imageRef: engine.imageRef, imageDigest: engine.imageDigest };
  const scan = await tx.scan.create({
    data: {
      id: newId(),
      jobId: newId(),
      accountId,
      targetId: target.id,
      status: reasonToWait ? 'queued' : 'pending_runner',
      engine: engine.name,
      ...image,
      modelPreset: input.modelPreset,
      ...termsOf(target, scanUrl),
      preview: input.preview,
      network: target.network,
      runnerId,
      requestedRunnerId: runnerId,
      parentScanId: input.parentScanId,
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

  const places = await findPlaces(tx, accountId, [scan], capacity.now);
  return {
    scan: toScanDetail(scan, target.domain, places.get(scan.id)),
    runnerJob: {
      id: scan.jobId,
      scanId: scan.id,
      runnerId: runnerId ?? capacity.selectRunner(placementOf(target))?.id ?? null,
      status: scan.status,
      ...image,
      updateChannel: 'stable',
    },
  };
}
