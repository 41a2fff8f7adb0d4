import { connect, type ConnectionOptions, Events, type NatsConnection } from 'nats';
import type { Logger } from '../log.js';
import { cannotConnect } from '../unreachable.js';

export interface Bus {
  nats: NatsConnection;
  isConnected: () => boolean;
  /** A server that is back may have lost its streams. Returns a function that stops listening. */
  onReconnect: (listener: () => void) => () => void;
  close: () => Promise<void>;
}

/** Connects once, or refuses to start. After that it reconnects by itself, for ever. */
export async function connectBus(url: string, name: string, log: Logger): Promise<Bus> {
  const nats = await connect({
    ...optionsOf(new URL(url)),
    name,
    // So that the server can keep each service from reading the others' replies.
    inboxPrefix: `_INBOX.${name}`,
    timeout: 5000,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 500,
    pingInterval: 10_000,
    noAsyncTraces: true,
  }).catch((error: unknown) => {
    throw cannotConnect('NATS', 'SVC_NATS_URL', url, error);
  });

  let connected = true;
  const listeners = new Set<() => void>();
  void (async () => {
    for await (const { type, permissionContext } of nats.status()) {
      if (type === Events.Disconnect) {
        connected = false;
        log.warn('NATS is unavailable');
      } else if (type === Events.Reconnect) {
        connected = true;
        log.info('NATS is back');
        for (const listener of listeners) listener();
      } else if (permissionContext) {
        log.error(permissionContext, "NATS refused a subject: check this user's permissions");
      }
    }
  })();

  return {
    nats,
    isConnected: () => connected && !nats.isClosed(),
    onReconnect: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    close: async () => {
      // Sends the last replies and acknowledgements.
      if (connected) await nats.flush().catch(() => undefined);
      await nats.close();
    },
  };
}

/** The client ignores credentials in a URL. A user with no password is a token. */
function optionsOf(url: URL): ConnectionOptions {
  const user = decodeURIComponent(url.username);
  const pass = decodeURIComponent(url.password);
  return {
    servers: url.host,
    ...(url.protocol === 'tls:' && { tls: {} }),
    ...(pass ? { user, pass } : user && { token: user }),
  };
}
