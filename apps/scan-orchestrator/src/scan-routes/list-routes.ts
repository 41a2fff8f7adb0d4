import { routes } from '@sortie/contracts';
import { escapeLike, pageSummary, rowsOfPage } from '@sortie/service-kit';
import { operation } from '../context.js';
import type { Prisma } from '../generated/client.js';
import { findScan } from '../scans/scan.js';
import { countRoutes } from './store-routes.js';

export const listRoutes = operation(routes.scans.listRoutes, async ({ input, caller }, { db }) => {
  const { outcome, q } = input;
  const { id: scanId } = await findScan(db, caller.accountId, input.id);
  const where: Prisma.ScanRouteWhereInput = {
    scanId,
    outcome,
    url: q ? { contains: escapeLike(q), mode: 'insensitive' } : undefined,
  };
  const [rows, total, counts] = await Promise.all([
    db.scanRoute.findMany({
      where,
      omit: { scanId: true },
      orderBy: [{ url: 'asc' }, { id: 'asc' }],
      ...rowsOfPage(input),
    }),
    db.scanRoute.count({ where }),
    countRoutes(db, scanId),
  ]);
  return {
    routes: rows.map((row) => ({ ...row, id: String(row.id) })),
    counts,
    ...pageSummary(input, total),
  };
});
