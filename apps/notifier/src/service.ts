import {
  consumeEvents,
  prismaOptions,
  runMaintenance,
  type RunningService,
  runTimers,
  serveOperations,
  type ServiceOptions,
  startService,
  KeyedMutex,
} from '@sortie/service-kit';
import type { Context } from './context.js';
import { deliverNext } from './deliveries/deliver-next.js';
import { findDueLanes } from './deliveries/lanes.js';
import { measureDeliveries } from './deliveries/metrics.js';
import { pruneLogs } from './deliveries/retention.js';
import { PrismaClient } from './generated/client.js';
import { consumers, operations } from './handlers.js';
import { MASK_STORED_RESULTS as rewrites } from './masking/mask-stored.js';
import { Outbound } from './outbound/outbound.js';
import { Keyring } from './secrets/keyring.js';
import { resealAll } from './secrets/reseal.js';
import { readNotifierSettings } from './settings.js';

const migrations = new URL('../prisma/migrations/', import.meta.url);

/** An attempt only waits on a socket, and a dead endpoint takes up one of these however much is queued for it. */
const LANES_AT_ONCE = 500;
/** An attempt that takes longer is cut off, and made again like one that a crash ended. */
const DRAIN_SECONDS = 5;

export async function startNotifier(options: ServiceOptions): Promise<RunningService> {
  const settings = readNotifierSettings(options.env);

  return startService({ name: 'notifier', migrations, rewrites }, options, async (runtime) => {
    const db = new PrismaClient(prismaOptions(runtime.pool));
    const context: Context = {
      ...runtime,
      settings,
      db,
      countAttempt: measureDeliveries(runtime, db),
      keyring: new Keyring(settings.SVC_ENCRYPTION_KEY, settings.SVC_OLD_ENCRYPTION_KEYS),
      outbound: new Outbound(settings),
      targetMutex: new KeyedMutex(),
      wakeLanes: () => sweepNow(),
    };
    runtime.shutdown.add('attempts', () => context.outbound.close());
    await resealAll(context);

    const sweepNow = await runTimers(context, {
      name: 'deliveries',
      concurrency: LANES_AT_ONCE,
      drainSeconds: DRAIN_SECONDS,
      findDue: (by) => findDueLanes(context.db, by),
      fire: (lane) => deliverNext(context, lane),
    });
    await runMaintenance(context, {
      pruneLogs: () => pruneLogs(context),
      resealAll: () => resealAll(context),
    });
    consumeEvents(context, consumers);
    await serveOperations(context, operations);
  });
}
