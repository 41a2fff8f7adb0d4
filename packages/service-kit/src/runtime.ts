import type { ServiceName } from '@sortie/contracts';
import type { Pool } from 'pg';
import { type Bus, connectBus } from './bus/bus.js';
import { type Clock, systemClock } from './clock.js';
import { migrate } from './database/migrate.js';
import { databaseUrlOf, openPool } from './database/pool.js';
import { createOutbox, type Outbox } from './events/outbox.js';
import { relayOutbox } from './events/relay.js';
import { createLogger, type LogDestination, type Logger } from './log.js';
import { commonSettings, type Environment, readSettings } from './settings.js';
import { Shutdown } from './shutdown.js';

/** What a service receives from the process that hosts it. */
export interface ServiceOptions {
  env: Environment;
  clock?: Clock;
  logDestination?: LogDestination;
}

/** What every service has, once it is connected. */
export interface Runtime {
  name: ServiceName;
  log: Logger;
  clock: Clock;
  pool: Pool;
  bus: Bus;
  outbox: Outbox;
  redisUrl: string;
  /** How often to look for what the passing of time has made due. */
  sweepSeconds: number;
  shutdown: Shutdown;
}

export interface RunningService {
  stop: () => Promise<void>;
}

/** Connects, migrates, and hands over to `setUp`. A start that fails halfway leaves nothing open. */
export async function startService(
  { name, migrations }: { name: ServiceName; migrations: URL },
  { env, clock = systemClock, logDestination }: ServiceOptions,
  setUp: (runtime: Runtime) => Promise<void>,
): Promise<RunningService> {
  const settings = readSettings(commonSettings, env);
  const log = createLogger(name, settings.SVC_LOG_LEVEL, logDestination);
  const shutdown = new Shutdown(log);

  try {
    const pool = await openPool(
      databaseUrlOf(settings.SVC_DATABASE_URL, name),
      settings.SVC_DATABASE_POOL_SIZE,
      log,
    );
    shutdown.add('PostgreSQL', () => pool.end());
    await migrate(pool, migrations, log);

    const bus = await connectBus(settings.SVC_NATS_URL, name, log);
    shutdown.add('NATS', bus.close);

    const outbox = createOutbox(name, clock);
    const runtime = {
      name,
      log,
      clock,
      pool,
      bus,
      outbox,
      shutdown,
      redisUrl: settings.SVC_REDIS_URL,
      sweepSeconds: settings.SVC_SWEEP_SECONDS,
    };
    await relayOutbox(runtime);
    await setUp(runtime);
  } catch (error) {
    await shutdown.run();
    throw error;
  }

  log.info('Started');
  return { stop: shutdown.run };
}
