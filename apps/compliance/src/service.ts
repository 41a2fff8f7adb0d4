import {
  consumeEvents,
  prismaOptions,
  readSettings,
  runMaintenance,
  type RunningService,
  runTimers,
  serveOperations,
  type ServiceOptions,
  setting,
  startService,
} from '@sortie/service-kit';
import { Projector } from '@sortie/projection';
import type { Context, Tx } from './context.js';
import { printTimers } from './exports/print-timers.js';
import { createProjection } from './projection/projection.js';
import { PrismaClient } from './generated/client.js';
import { consumers, operations } from './handlers.js';
import { MASK_STORED_RESULTS as rewrites } from './masking/mask-stored.js';
import { renewStalePostures } from './posture/store-posture.js';

const migrations = new URL('../prisma/migrations/', import.meta.url);

export async function startCompliance(options: ServiceOptions): Promise<RunningService> {
  const settings = readSettings({ SVC_PUBLIC_URL: setting.publicUrl().optional() }, options.env);

  return startService({ name: 'compliance', migrations, rewrites }, options, async (runtime) => {
    const db = new PrismaClient(prismaOptions(runtime.pool));
    const context: Context = {
      ...runtime,
      db,
      projector: new Projector<Tx>({ ...runtime, db }, createProjection(db, runtime.clock)),
      publicUrl: settings.SVC_PUBLIC_URL,
      sweepNow: () => sweepTimers(),
    };
    const sweepTimers = await runTimers(context, printTimers(context));

    await runMaintenance(context, {
      // A read renews what it needs. This spares an overview from renewing many at once.
      renewStalePostures: () => renewStalePostures(context),
      // This only frees the space: a download checks the expiry itself.
      pruneExports: () => db.export.deleteMany({ where: { expiresAt: { lte: runtime.clock.now() } } }),
    });
    context.projector.start();
    consumeEvents(context, consumers);
    await serveOperations(context, operations);
  });
}
