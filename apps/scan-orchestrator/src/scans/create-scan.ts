import { type CurrentOutputOf, routes } from '@sortie/contracts';
import { idempotently } from '@sortie/service-kit';
import { operation, type Tx } from '../context.js';
import { checkCreditShape, toCreditScan } from '../credits/credit-shape.js';
import { forecastQueue } from '../forecast/forecast-queue.js';
import { withLicense } from '../licenses/license.js';
import { placementOf } from '../runners/placement.js';
import { type Admission, admitScan } from './admit-scan.js';
import { wakeRunners } from './queue.js';
import { checkRetest } from './retest.js';
import { toScanDetail } from './scan.js';

const route = routes.scans.create;

export const createScan = operation(
  route,
  async ({ input: { shape, ...input }, caller: { accountId }, idempotencyKey: key }, context) => {
    const isCreditShape = await checkCreditShape(context.db, accountId, shape, input.runnerId);

    // Before the transaction, since it may wait for another service.
    const parent = await checkRetest(context, accountId, input);

    const offeredIn: string[] = [];
    const created = await withLicense(context, accountId, (tx, license) =>
      idempotently(tx, { operation: route, accountId, key, input, now: context.clock.now() }, async () => {
        const admission = await admitScan(tx, context, license, input, parent);
        offeredIn.push(...admission.offeredIn);
        return toReply(tx, admission);
      }),
    );
    wakeRunners(context, accountId, offeredIn);
    return isCreditShape ? toCreditScan(created.scan) : created;
  },
);

async function toReply(
  tx: Tx,
  { scan, target, engine, capacity }: Admission,
): Promise<CurrentOutputOf<typeof route>> {
  const forecasts = await forecastQueue(tx, scan.accountId, [scan], capacity.now, capacity);
  return {
    scan: toScanDetail(scan, target.domain, forecasts.get(scan.id)),
    runnerJob: {
      id: scan.jobId,
      scanId: scan.id,
      runnerId: scan.runnerId ?? capacity.selectRunner(placementOf(target))?.id ?? null,
      status: scan.status,
      imageRef: engine.imageRef,
      imageDigest: engine.imageDigest,
      updateChannel: 'stable',
    },
  };
}
