import { runner as runnerView } from '@sortie/contracts';
import { secondsSince } from '@sortie/service-kit';
import type { Context } from './context.js';
import { statusOf } from './runners/runner.js';
import { LIVE } from './scans/scan-status.js';

export function measureScanning({ metrics, db, clock }: Context): void {
  metrics.gauge('runners', 'Runners of all accounts, by status.', ['status'], async () => {
    const now = clock.now();
    const runners = await db.runner.findMany({
      select: { revokedAt: true, lastHeartbeatAt: true, drainingSince: true, isStopping: true },
    });
    const statuses = runners.map((runner) => statusOf(runner, now));
    return runnerView.shape.status.options.map((status) => ({
      status,
      value: statuses.filter((candidate) => candidate === status).length,
    }));
  });

  metrics.gauge('live_scans', 'Scans that have not ended, by status.', ['status'], async () => {
    const groups = await db.scan.groupBy({ by: ['status'], where: { ...LIVE, hidden: false }, _count: true });
    return LIVE.status.in.map((status) => ({
      status,
      value: groups.find((group) => group.status === status)?._count ?? 0,
    }));
  });

  metrics.gauge(
    'settling_lag_seconds',
    'How long the oldest finished scan has waited for its findings.',
    [],
    async () => {
      const { _min } = await db.scan.aggregate({ where: LIVE, _min: { sealedAt: true } });
      return [{ value: secondsSince(_min.sealedAt, clock.now()) }];
    },
  );
}
