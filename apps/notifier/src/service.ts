import {
  consumeEvents,
  KeyedMutex,
  prismaOptions,
  runMaintenance,
  type RunningService,
  runTimers,
  serveOperations,
  type ServiceOptions,
  startService,
} from '@sortie/service-kit';
import type { Context } from './context.js';
import { deliverNext } from './deliveries/deliver-next.js';
import { listLogs, pruneLogs } from './deliveries/log.js';
import { measureDeliveries } from './deliveries/metrics.js';
import { findDueDestinations } from './deliveries/queue.js';
import { redeliver } from './deliveries/redeliver.js';
import { PrismaClient } from './generated/client.js';
import { createIntegration } from './integrations/create-integration.js';
import { deleteIntegration } from './integrations/delete-integration.js';
import { getIntegration, listIntegrations, listProviders } from './integrations/read-integrations.js';
import { testIntegration } from './integrations/test-integration.js';
import { updateIntegration } from './integrations/update-integration.js';
import { Outbound } from './outbound/outbound.js';
import { rewrites } from './rewrites.js';
import { Keyring } from './secrets/keyring.js';
import { resealAll } from './secrets/reseal.js';
import { readNotifierSettings } from './settings.js';
import { onFindingsChanged } from './subscriptions/follow-changes.js';
import { eventConsumers } from './subscriptions/on-events.js';
import { sendFindings } from './subscriptions/send-findings.js';

const migrations = new URL('../prisma/migrations/', import.meta.url);

/** An attempt only waits on a socket, and a dead endpoint takes up one of these however much is queued for it. */
const DESTINATIONS_AT_ONCE = 500;
/** An attempt that takes longer is cut off, and made again like one that a crash ended. */
const DRAIN_SECONDS = 5;

const operations = [
  [listProviders, createIntegration, listIntegrations, getIntegration, updateIntegration, deleteIntegration],
  [testIntegration, sendFindings, listLogs, redeliver],
].flat();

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
      wakeDeliveries: () => sweepNow(),
    };
    runtime.shutdown.add('attempts', () => context.outbound.close());
    await resealAll(context);

    const sweepNow = await runTimers(context, {
      name: 'deliveries',
      concurrency: DESTINATIONS_AT_ONCE,
      drainSeconds: DRAIN_SECONDS,
      findDue: (by) => findDueDestinations(context.db, by),
      fire: (destination) => deliverNext(context, destination),
    });
    await runMaintenance(context, {
      pruneLogs: () => pruneLogs(context),
      resealAll: () => resealAll(context),
    });
    consumeEvents(context, [onFindingsChanged, ...eventConsumers]);
    await serveOperations(context, operations);
  });
}
