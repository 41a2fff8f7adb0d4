import type { ServiceName } from '@sortie/contracts';
import { connectBus } from './bus/bus.js';
import { type Clock, systemClock } from './clock.js';
import { migrate } from './database/migrate.js';
import { databaseUrlOf, openPool, type SessionSettings } from './database/pool.js';
import { applyRewrites, type Rewrite } from './database/rewrite.js';
import { unavailable } from './errors.js';
import { MASK_STORED_EVENTS } from './events/mask-stored.js';
import { createOutbox } from './events/outbox.js';
import { relayOutbox } from './events/relay.js';
import { createLogger, type LogDestination } from './log.js';
import { measureBacklogs } from './monitoring/backlogs.js';
import type { Probe } from './monitoring/dependencies.js';
import { Metrics } from './monitoring/metrics.js';
import { servePrivatePort } from './monitoring/private-port.js';
import type { Runtime } from './runtime.js';
import { commonSettings, type Environment, readSettings } from './settings.js';
import { Shutdown } from './shutdown.js';

/** What a service receives from the process that hosts it. */
export interface ServiceOptions {
  env: Environment;
  clock?: Clock;
  logDestination?: LogDestination;
}

export interface RunningService {
  stop: () => Promise<void>;
}

interface ServiceDefinition {
  name: ServiceName;
  migrations: URL;
  rewrites?: Rewrite[];
  sessionSettings?: SessionSettings;
}

/** Connects, migrates, and hands over to `setUp`. A start that fails halfway leaves nothing open. */
export async function startService(
  { name, migrations, rewrites = [], sessionSettings }: ServiceDefinition,
  { env, clock = systemClock, logDestination }: ServiceOptions,
  setUp: (runtime: Runtime) => Promise<void>,
): Promise<RunningService> {
  const settings = readSettings(commonSettings, env);
  const metrics = new Metrics(name);
  const loggedErrors = metrics.counter('logged_errors_total', 'Lines that were logged as errors.');
  const log = createLogger(name, settings.SVC_LOG_LEVEL, logDestination, () => loggedErrors.inc());
  const shutdown = new Shutdown(log);
  const dependencies = new Map<string, Probe>();
  let isServing = false;

  try {
    // First, so that a health check can tell a long migration from a dead process.
    const { SVC_METRICS_HOST: host, SVC_METRICS_PORT: port } = settings;
    if (port)
      await servePrivatePort(
        { name, metrics, dependencies, shutdown },
        { host, port, isServing: () => isServing },
      );

    const pool = await openPool(
      databaseUrlOf(settings.SVC_DATABASE_URL, name),
      settings.SVC_DATABASE_POOL_SIZE,
      log,
      sessionSettings,
    );
    shutdown.add('PostgreSQL', () => pool.end());
    dependencies.set('postgres', () => pool.query('SELECT 1'));
    await migrate(pool, migrations, log);
    // Before the bus, so that nothing is served or sent from rows that have yet to be rewritten.
    await applyRewrites(pool, [...MASK_STORED_EVENTS, ...rewrites], log);

    const bus = await connectBus(settings.SVC_NATS_URL, name, log);
    shutdown.add('NATS', bus.close);
    dependencies.set('nats', () =>
      bus.isConnected() ? bus.nats.flush() : Promise.reject(unavailable('NATS')),
    );

    const outbox = createOutbox(name, clock);
    const runtime: Runtime = {
      name,
      log,
      clock,
      pool,
      bus,
      outbox,
      consumers: new Map(),
      shutdown,
      metrics,
      dependencies,
      redisUrl: settings.SVC_REDIS_URL,
      sweepSeconds: settings.SVC_SWEEP_SECONDS,
    };
    measureBacklogs(runtime);
    await relayOutbox(runtime);
    await setUp(runtime);
  } catch (error) {
    await shutdown.run();
    throw error;
  }

  isServing = true;
  shutdown.add('readiness', () => (isServing = false));
  log.info('Started');
  return { stop: shutdown.run };
}
