import { routes } from '@sortie/contracts';
import { NEWEST_FIRST, pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation } from '../context.js';
import { findTarget } from '../targets/target.js';
import { findScan, toScan, toScanDetail } from './scan.js';

export const getScan = operation(routes.scans.get, async ({ input, caller: { accountId } }, { db }) => {
  const scan = await findScan(db, accountId, input.id);
  const target = await findTarget(db, accountId, scan.targetId);
  return { scan: toScanDetail(scan, target.domain) };
});

export const listScans = operation(routes.scans.list, async ({ input, caller: { accountId } }, { db }) => {
  const { status, targetId } = input;
  if (targetId) await findTarget(db, accountId, targetId, 'targetId');

  const where = { accountId, status, targetId, hidden: false };
  const [scans, total] = await Promise.all([
    db.scan.findMany({
      where,
      include: { target: { select: { domain: true } } },
      orderBy: NEWEST_FIRST,
      ...rowsOfPage(input),
    }),
    db.scan.count({ where }),
  ]);
  return { scans: scans.map((scan) => toScan(scan, scan.target.domain)), ...pageSummary(input, total) };
});
