import type { ServiceName } from '@sortie/contracts';
import type { Pool } from 'pg';
import type { Bus } from './bus/bus.js';
import type { Clock } from './clock.js';
import type { Outbox } from './events/outbox.js';
import type { Logger } from './log.js';
import type { Probe } from './monitoring/dependencies.js';
import type { Metrics } from './monitoring/metrics.js';
import type { Shutdown } from './shutdown.js';

/** What every service has, once it is connected. */
export interface Runtime {
  name: ServiceName;
  log: Logger;
  clock: Clock;
  pool: Pool;
  bus: Bus;
  outbox: Outbox;
  /** How each of the service's consumers handles a message, by its name, so that a parked one can be replayed. */
  consumers: Map<string, (payload: Uint8Array) => Promise<void>>;
  redisUrl: string;
  /** How often to look for what the passing of time has made due. */
  sweepSeconds: number;
  shutdown: Shutdown;
  metrics: Metrics;
  /** The servers that this replica needs, by name. */
  dependencies: Map<string, Probe>;
}
