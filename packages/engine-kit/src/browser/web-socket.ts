import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type AddressPolicy, bareHostOf } from '@sortie/domain';
import { guardedAddress, readReply, type Reply } from '@sortie/guarded-http';
import type { ClientOptions, WebSocket } from 'ws';
import { MAX_BODY_BYTES } from '../http/send.js';
import { MAX_RELAYED_BYTES, RELAY_TIMEOUT_MS } from '../proxy/limits.js';
import type { WireRequest } from './credential-filter.js';

interface Opening {
  incoming: IncomingMessage;
  socket: Duplex;
  head: Buffer;
}

interface Destination extends WireRequest {
  addresses: AddressPolicy;
  allowUntrustedCertificate: boolean;
  signal: AbortSignal;
}

interface Relay {
  reply: Reply;
  /** Missing if the server turned the socket down. */
  closed?: Promise<unknown>;
}

const SWITCHED: Reply = { status: 101, headers: new Headers(), body: Buffer.alloc(0), isWhole: true };

/**
 * Opens the page's WebSocket as two, so that none of its bytes reach the server but messages that `mayPass`, in
 * the order in which that resolves. The server's messages all reach the page.
 */
export async function relaySocket(
  opening: Opening,
  destination: Destination,
  mayPass: (message: Buffer) => Promise<boolean>,
): Promise<Relay> {
  const { WebSocket, WebSocketServer } = await import('ws');
  destination.signal.throwIfAborted();
  const protocols = destination.headers['sec-websocket-protocol']?.split(/\s*,\s*/) ?? [];
  const server = new WebSocket(destination.url, protocols, optionsFor(destination));
  const closed = new Promise((resolve) => server.once('close', resolve));
  destination.signal.addEventListener('abort', () => server.terminate());

  return new Promise((resolve, reject) => {
    server.on('error', reject);
    server.once('unexpected-response', (_, response) => {
      readReply(response, MAX_BODY_BYTES)
        .then((reply) => resolve({ reply }), reject)
        .finally(() => server.terminate());
    });
    // Joined at once, since the server's first message may come with its handshake.
    server.once('open', () => {
      const settings = {
        noServer: true,
        maxPayload: MAX_RELAYED_BYTES,
        handleProtocols: () => server.protocol || false,
      };
      const { incoming, socket, head } = opening;
      new WebSocketServer(settings).handleUpgrade(incoming, socket, head, (page) =>
        join(page, server, mayPass),
      );
      resolve({ reply: SWITCHED, closed });
    });
  });
}

function optionsFor({ url, headers, addresses, allowUntrustedCertificate }: Destination): ClientOptions {
  return {
    ...guardedAddress(bareHostOf(url), addresses),
    headers: Object.fromEntries(
      Object.entries(headers).filter(([name]) => !name.startsWith('sec-websocket-')),
    ),
    rejectUnauthorized: !allowUntrustedCertificate,
    handshakeTimeout: RELAY_TIMEOUT_MS,
    maxPayload: MAX_RELAYED_BYTES,
    perMessageDeflate: false,
  };
}

function join(page: WebSocket, server: WebSocket, mayPass: (message: Buffer) => Promise<boolean>): void {
  server.on('message', (message: Buffer, binary) => {
    // A page that reads nothing must not make the guard hold everything.
    server.pause();
    page.send(message, { binary }, () => server.resume());
  });
  page.on('message', (message: Buffer, binary) => {
    mayPass(message).then(
      (passes) => passes && server.send(message, { binary }),
      () => page.terminate(),
    );
  });
  server.on('close', () => page.close());
  page.on('close', () => server.terminate()).on('error', () => page.terminate());
}
