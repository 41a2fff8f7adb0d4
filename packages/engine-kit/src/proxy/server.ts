import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { createSecureContext, TLSSocket } from 'node:tls';
import { MAX_HEADER_BYTES } from '../http/send.js';
import type { Certificate } from './certificate.js';

const LOOPBACK = '127.0.0.1';
export const PROXY_USER = 'sortie';
const CHALLENGE = 'Basic realm="sortie"';
const SETTINGS = { maxHeaderSize: MAX_HEADER_BYTES, requireHostHeader: false, keepAliveTimeout: 0 };
const ABSOLUTE_URL = /^(https?:\/\/[^/?#\\]*)(.*)$/is;
const TLS_HANDSHAKE = 0x16;

/** Decides on each request, and answers it. `origin` is empty if the request names none. Nothing here rejects. */
export interface ProxyGuard {
  allowsTunnel(authority: string): boolean;
  handle(origin: string, path: string, request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Without this, a request to change protocols is handled as any other. */
  upgrade?(
    origin: string,
    path: string,
    request: IncomingMessage,
    socket: Duplex,
    head: Buffer,
  ): Promise<void>;
}

export type Proxy = Awaited<ReturnType<typeof startProxy>>;

/** An HTTP proxy that hands every request to the guard. It has a password, since it lends out a login. */
export async function startProxy(guard: ProxyGuard, certificate: Certificate) {
  const password = randomBytes(24).toString('hex');
  const expected = hash('sha256', `Basic ${btoa(`${PROXY_USER}:${password}`)}`);
  const isClient = ({ headers }: IncomingMessage) =>
    hash('sha256', headers['proxy-authorization'] ?? '') === expected;

  const underWay = new Set<Promise<void>>();
  function track(handling: Promise<void>): void {
    const work = handling.finally(() => underWay.delete(work));
    underWay.add(work);
  }

  /** Where each tunnel leads, by the socket that its requests arrive on. */
  const origins = new WeakMap<object, string>();
  const tunnel = http.createServer(SETTINGS);
  const addressOf = ({ url = '', socket }: IncomingMessage): [origin: string, path: string] => {
    const [, origin = origins.get(socket) ?? '', path = url] = ABSOLUTE_URL.exec(url) ?? [];
    return [origin, path];
  };
  tunnel.on('request', (request: IncomingMessage, response: ServerResponse) => {
    track(guard.handle(...addressOf(request), request, response));
  });
  const upgrade = guard.upgrade?.bind(guard);
  if (upgrade) {
    tunnel.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
      track(upgrade(...addressOf(request), request, socket, head));
    });
  }

  const secureContext = createSecureContext(certificate);
  /** A tunnel ends here. Its first byte tells TLS from plain HTTP, which a browser tunnels for a WebSocket. */
  function endTunnel(socket: Duplex, authority: string): void {
    socket.once('data', (first: Buffer) => {
      socket.pause().unshift(first);
      const isSecure = first[0] === TLS_HANDSHAKE;
      const inner = isSecure ? new TLSSocket(socket, { isServer: true, secureContext }) : socket;
      inner.on('error', () => inner.destroy());
      origins.set(inner, URL.parse(`${isSecure ? 'https' : 'http'}://${authority}`)?.origin ?? '');
      tunnel.emit('connection', inner);
      if (!isSecure) socket.resume();
    });
  }

  const front = http.createServer(SETTINGS, (request, response) => {
    const [, origin = '', path = ''] = ABSOLUTE_URL.exec(request.url ?? '') ?? [];
    if (isClient(request)) track(guard.handle(origin, path, request, response));
    else response.writeHead(407, { 'proxy-authenticate': CHALLENGE, 'content-length': 0 }).end();
  });
  front.on('connect', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    if (!isClient(request)) decline(socket, `407 Proxy Authentication Required`, CHALLENGE);
    else if (!guard.allowsTunnel(request.url ?? '')) decline(socket, '403 Forbidden');
    else {
      socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
      socket.unshift(head);
      endTunnel(socket, request.url ?? '');
    }
  });

  // Node would answer these with a 400 or a 417, which the client would take for the app's.
  for (const server of [front, tunnel]) {
    server.on('clientError', (_: Error, socket: Duplex) => socket.destroy());
    server.on('checkExpectation', (request: IncomingMessage) => request.destroy());
  }

  const sockets = new Set<Socket>();
  front.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  });
  await once(front.listen(0, LOOPBACK), 'listening');
  const { port } = front.address() as AddressInfo;

  return {
    url: `http://${PROXY_USER}:${password}@${LOOPBACK}:${port}`,
    port,
    password,
    certificate: certificate.cert,
    /** Cuts every connection, and resolves once what became of each request has been recorded. */
    async close() {
      front.close();
      for (const socket of sockets) socket.destroy();
      await Promise.allSettled(underWay);
    },
  };
}

function decline(socket: Duplex, status: string, challenge?: string): void {
  const header = challenge ? `Proxy-Authenticate: ${challenge}\r\n` : '';
  socket.end(`HTTP/1.1 ${status}\r\n${header}Content-Length: 0\r\nConnection: close\r\n\r\n`);
}
