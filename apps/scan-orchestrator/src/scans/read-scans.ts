import { routes } from '@sortie/contracts';
import { NEWEST_FIRST, pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation } from '../context.js';
import {
  statusesShownAs,
  toCreditScan,
  toCreditScanDetail,
  wantsCreditShape,
} from '../credits/credit-shape.js';
import { forecastQueue } from '../forecast/forecast-queue.js';
import { findTarget } from '../targets/target.js';
import { findScan, toScan, toScanDetail } from './scan.js';
import { ENDED, LIVE } from './scan-status.js';

export const getScan = operation(
  routes.scans.get,
  async ({ input, caller: { accountId } }, { db, clock }) => {
    const scan = await findScan(db, accountId, input.id);
    const target = await findTarget(db, accountId, scan.targetId);
    const forecasts = await forecastQueue(db, accountId, [scan], clock.now());

    const detail = toScanDetail(scan, target.domain, forecasts.get(scan.id));
    return (await wantsCreditShape(db, accountId, input.shape))
      ? toCreditScanDetail(detail)
      : { scan: detail };
  },
);

export const listScans = operation(
  routes.scans.list,
  async ({ input, caller: { accountId } }, { db, clock }) => {
    const { targetId, live, preview } = input;
    if (targetId) await findTarget(db, accountId, targetId, 'targetId');
    const isCreditShape = await wantsCreditShape(db, accountId, input.shape);
    const status = isCreditShape && input.status ? { in: statusesShownAs(input.status) } : input.status;

    const where = {
      accountId,
      status,
      targetId,
      preview,
      hidden: false,
      AND: live === undefined ? [] : [live ? LIVE : ENDED],
    };
    const [rows, total] = await Promise.all([
      db.scan.findMany({
        where,
        include: { target: { select: { domain: true } } },
        orderBy: NEWEST_FIRST,
        ...rowsOfPage(input),
      }),
      db.scan.count({ where }),
    ]);
    const forecasts = await forecastQueue(db, accountId, rows, clock.now());

    const scans = rows.map((scan) => toScan(scan, scan.target.domain, forecasts.get(scan.id)));
    const pagination = pageSummary(input, total);
    return isCreditShape ? { data: scans.map(toCreditScan), pagination } : { scans, ...pagination };
  },
);
