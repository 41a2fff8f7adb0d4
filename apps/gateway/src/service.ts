import { setMaxListeners } from 'node:events';
import {
  connectRedis,
  keepEventFeed,
  prismaOptions,
  runMaintenance,
  type RunningService,
  serveOperations,
  type ServiceOptions,
  startService,
} from '@sortie/service-kit';
import { WaitingRooms } from './claims/waiting-room.js';
import type { Context } from './context.js';
import { PrismaClient } from './generated/client.js';
import { createApp } from './http/app.js';
import { listen } from './http/listen.js';
import { createCredentialCache } from './pipeline/credential-cache.js';
import { createRateLimiter } from './pipeline/rate-limit.js';
import { pruneSessions } from './sessions/sessions.js';
import { readGatewaySettings } from './settings.js';

const migrations = new URL('../prisma/migrations/', import.meta.url);

export async function startGateway(options: ServiceOptions): Promise<RunningService> {
  const settings = readGatewaySettings(options.env);

  return startService({ name: 'gateway', migrations }, options, async (runtime) => {
    const db = new PrismaClient(prismaOptions(runtime.pool));
    // A slow or absent Redis must fail at once, so that the limiter can count in memory instead.
    const redis = await connectRedis(runtime, {
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      commandTimeout: 1000,
    });
    const credentials = createCredentialCache(db);
    const closing = new AbortController();
    setMaxListeners(0, closing.signal);
    const context: Context = {
      ...runtime,
      settings,
      db,
      credentials,
      limiter: createRateLimiter(redis, credentials),
      openStreams: new Map(),
      waitingRooms: new WaitingRooms(runtime.bus),
      closing: closing.signal,
    };

    await runMaintenance(context, { pruneSessions: () => pruneSessions(context) });
    keepEventFeed(context);
    await listen(context, createApp(context));
    runtime.shutdown.add('long polls and streams', () => closing.abort());
    // Only the kit's own, and only now: the health check tells the orchestrator that runners can get through.
    await serveOperations(context, []);
  });
}
