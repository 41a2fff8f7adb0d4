import { access } from 'node:fs/promises';
import { healthOf, SERVICE_NAMES } from '@sortie/contracts';
import { ask, ServiceError } from '@sortie/service-kit';
import { Router } from 'express';
import type { Context } from '../context.js';

export function healthRouter({ bus, redis, settings }: Context): Router {
  const probes: [string, () => Promise<unknown>][] = [
    ...SERVICE_NAMES.map((name): (typeof probes)[number] => [name, () => ask(bus, healthOf(name), {})]),
    ['redis', () => redis.ping()],
  ];
  const readyFile = settings.SVC_READY_FILE;
  if (readyFile) probes.push(['launcher', () => access(readyFile)]);

  return Router()
    .get('/healthz', (_req, res) => {
      res.json({ status: 'ok' });
    })
    .get('/readyz', async (_req, res) => {
      const failures = await Promise.all(
        probes.map(([path, probe]) =>
          probe().then(
            () => [],
            (error: unknown) => [
              { path, message: error instanceof ServiceError ? error.message : 'It is not ready.' },
            ],
          ),
        ),
      );
      const down = failures.flat();
      if (down.length > 0) {
        throw new ServiceError(
          'service_unavailable',
          `Not ready: ${down.map(({ path }) => path).join(', ')}.`,
          down,
        );
      }
      res.json({ status: 'ready' });
    });
}
