import { once } from 'node:events';
import { connect } from 'node:net';
import { messageOf } from '@sortie/domain';
import { preflightFailed } from '../jobs/job-ending.js';
import { unlessAborted } from '../support/waiting.js';
import type { Endpoint } from './check-scope.js';

const CONNECT_TIMEOUT_MS = 10_000;

/** Connects to the checked addresses, not the name, which could resolve differently a second time. */
export async function checkReachable(
  { host, port, addresses }: Endpoint,
  signal: AbortSignal,
): Promise<void> {
  const sockets = addresses.map((address) => {
    const socket = connect({ host: address, port, timeout: CONNECT_TIMEOUT_MS });
    return socket.on('timeout', () => socket.destroy(new Error(`no answer from ${address}`)));
  });

  // One is enough: many apps listen on only one of their IPv4 and IPv6 addresses.
  const connected = Promise.any(sockets.map((socket) => once(socket, 'connect'))).catch((error: unknown) => {
    const reasons = (error as AggregateError).errors.map(messageOf).join('; ');
    throw preflightFailed(
      `The target is unreachable: ${host} accepts no connection on port ${port} (${reasons}). ` +
        "Check that the app is running, and that the runner is in the target's network.",
    );
  });
  try {
    await unlessAborted(connected, signal);
  } finally {
    for (const socket of sockets) socket.destroy();
  }
}
