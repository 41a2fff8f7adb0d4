import {
  consumeEvents,
  prismaOptions,
  repeat,
  runMaintenance,
  type RunningService,
  serveOperations,
  type ServiceOptions,
  startService,
  KeyedMutex,
} from '@sortie/service-kit';
import type { Context } from './context.js';
import { PrismaClient } from './generated/client.js';
import { consumers, operations } from './handlers.js';
import { sweepForever } from './jobs/sweep.js';
import { MASK_STORED_RESULTS as rewrites } from './masking/mask-stored.js';
import { pruneEngineLogs } from './messages/engine-log.js';
import { measureScanning } from './metrics.js';
import { pruneEnrollmentTokens } from './runners/enrollment.js';
import { pruneRoutes } from './scan-routes/prune-routes.js';
import { dropAbandonedImports } from './scans/imports.js';
import { readOrchestratorSettings } from './settings.js';
import { createTargetLoader } from './targets/target.js';

const migrations = new URL('../prisma/migrations/', import.meta.url);

export async function startOrchestrator(options: ServiceOptions): Promise<RunningService> {
  const settings = readOrchestratorSettings(options.env);

  return startService({ name: 'scan-orchestrator', migrations, rewrites }, options, async (runtime) => {
    const db = new PrismaClient(prismaOptions(runtime.pool));
    const context: Context = {
      ...runtime,
      settings,
      db,
      targetLoader: createTargetLoader(db),
      licenseMutex: new KeyedMutex(),
      outcomeMutex: new KeyedMutex(),
    };

    measureScanning(context);
    await runMaintenance(context, {
      pruneEngineLogs: () => pruneEngineLogs(context),
      pruneRoutes: () => pruneRoutes(context),
      pruneEnrollmentTokens: () => pruneEnrollmentTokens(context),
    });
    consumeEvents(context, consumers);
    sweepForever(context);
    repeat(context, 'The sweep of imports', context.sweepSeconds, () => dropAbandonedImports(context));
    await serveOperations(context, operations);
  });
}
