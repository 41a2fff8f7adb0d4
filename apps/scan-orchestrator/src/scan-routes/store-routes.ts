import { type JobEvent, MAX_SCAN_ROUTES, type RouteOutcome } from '@sortie/contracts';
import type { Tx } from '../context.js';

/** The scan must be locked. */
export async function storeRoutes(tx: Tx, scanId: string, batch: JobEvent[]): Promise<void> {
  const routes = batch.filter((event) => event.type === 'route');
  if (routes.length === 0) return;

  const counts = await countRoutes(tx, scanId);
  const data = routes
    .filter(({ outcome }) => ++counts[outcome] <= MAX_SCAN_ROUTES)
    .map(({ type, login, ...route }) => ({ ...route, scanId, login: login === '' ? null : login }));
  await tx.scanRoute.createMany({ data });
}

export async function countRoutes(tx: Tx, scanId: string): Promise<Record<RouteOutcome, number>> {
  const counts = { reached: 0, skipped: 0, written: 0 };
  const groups = await tx.scanRoute.groupBy({ by: ['outcome'], where: { scanId }, _count: true });
  for (const { outcome, _count } of groups) counts[outcome] = _count;
  return counts;
}
