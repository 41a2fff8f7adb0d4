import { access } from 'node:fs/promises';
import { type ErrorDetail, healthOf, SERVICE_NAMES } from '@sortie/contracts';
import { ask, findDown, notReady, type Probe } from '@sortie/service-kit';
import { Router } from 'express';
import type { Context } from '../context.js';

export function healthRouter({ bus, dependencies, settings }: Context): Router {
  const probes = new Map<string, Probe>(dependencies);
  for (const name of SERVICE_NAMES) probes.set(name, () => ask(bus, healthOf(name), {}));
  const readyFile = settings.SVC_READY_FILE;
  if (readyFile) probes.set('launcher', () => access(readyFile));

  // Anybody may ask, so those who ask at once share one round of probes.
  let probing: Promise<ErrorDetail[]> | undefined;

  return Router()
    .get('/healthz', (_req, res) => {
      res.json({ status: 'ok' });
    })
    .get('/readyz', async (_req, res) => {
      const down = await (probing ??= findDown(probes).finally(() => (probing = undefined)));
      if (down.length > 0) throw notReady(down);
      res.json({ status: 'ready' });
    });
}
