import type { Tx } from '../context.js';
import type { Prisma } from '../generated/client.js';

/** What decides whether a runner can take a scan. */
const COLUMNS = {
  id: true,
  name: true,
  network: true,
  configuredConcurrency: true,
  lastHeartbeatAt: true,
  drainingSince: true,
  isStopping: true,
  revokedAt: true,
} satisfies Prisma.RunnerSelect;

export type FleetRunner = Prisma.RunnerGetPayload<{ select: typeof COLUMNS }>;

export const loadFleet = (tx: Tx, accountId: string): Promise<FleetRunner[]> =>
  tx.runner.findMany({ where: { accountId }, select: COLUMNS, orderBy: { id: 'asc' } });
