import { once } from 'node:events';
import { repeat } from '../repeat.js';
import type { Runtime } from '../runtime.js';

const RECONNECT_SECONDS = 1;

/** Called with each NOTIFY's payload, and with none after each gap in which one could have been missed. */
type Listener = (payload?: string) => void;

/** Holds one connection, whatever the number of channels. */
export function listen(runtime: Runtime, listeners: Record<string, Listener>): void {
  repeat(runtime, 'Listening to PostgreSQL', RECONNECT_SECONDS, async (stopping) => {
    const client = await runtime.pool.connect();
    try {
      client.on('notification', ({ channel, payload }) => listeners[channel]?.(payload));
      for (const [channel, listener] of Object.entries(listeners)) {
        await client.query(`LISTEN ${channel}`);
        listener();
      }
      await once(client, 'end', { signal: stopping });
    } catch (error) {
      if (!stopping.aborted) throw error;
    } finally {
      client.release(true);
    }
  });
}
