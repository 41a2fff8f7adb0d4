import { once } from 'node:events';
import { repeat } from '../repeat.js';
import type { Runtime } from '../runtime.js';

const RECONNECT_SECONDS = 1;

/** Calls `wake` at each NOTIFY, and after each gap in which one could have been missed. Holds one connection. */
export function listen(runtime: Runtime, channel: string, wake: () => void): void {
  repeat(runtime, `Listening on ${channel}`, RECONNECT_SECONDS, async (stopping) => {
    const client = await runtime.pool.connect();
    try {
      client.on('notification', wake);
      await client.query(`LISTEN ${channel}`);
      wake();
      await once(client, 'end', { signal: stopping });
    } catch (error) {
      if (!stopping.aborted) throw error;
    } finally {
      client.release(true);
    }
  });
}
