import { importBuilt } from './import-built.js';
import type * as ServerPool from './server-pool.js';

/**
 * A real PostgreSQL, Redis and NATS, empty but for template databases. They are the caller's alone until `stop`, and it
 * may halt and wipe them as it likes.
 */
export async function startTestServers(): Promise<ServerPool.TestServers> {
  // Outside the sandbox, where the pool outlives a test file.
  const pool = (await importBuilt('packages/testing', 'dist/server-pool.js')) as typeof ServerPool;
  return pool.borrowServers();
}
