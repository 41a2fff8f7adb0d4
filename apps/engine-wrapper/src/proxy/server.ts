import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import https from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { MAX_HEADER_BYTES } from '@sortie/engine-kit';
import { throwAwayCertificate } from './certificate.js';
import type { Guard } from './guard.js';

const LOOPBACK = '127.0.0.1';
const USER = 'sortie';
const CHALLENGE = 'Basic realm="sortie"';
const SETTINGS = { maxHeaderSize: MAX_HEADER_BYTES, requireHostHeader: false, keepAliveTimeout: 0 };
const ABSOLUTE_URL = /^(https?:\/\/[^/?#\\]*)(.*)$/is;

export type Proxy = Awaited<ReturnType<typeof startProxy>>;

/** An HTTP proxy that hands every request to the guard. It has a password, since it lends out a login. */
export async function startProxy(target: URL, guard: Guard) {
  const password = randomBytes(24).toString('hex');
  const expected = hash('sha256', `Basic ${btoa(`${USER}:${password}`)}`);
  const isTool = ({ headers }: IncomingMessage) =>
    hash('sha256', headers['proxy-authorization'] ?? '') === expected;

  const underWay = new Set<Promise<void>>();
  function hand(origin: string, path: string, request: IncomingMessage, response: ServerResponse): void {
    const work = guard.handle(origin, path, request, response).finally(() => underWay.delete(work));
    underWay.add(work);
  }

  const tls = await throwAwayCertificate(target);
  const tunnel =
    target.protocol === 'https:' ? https.createServer({ ...SETTINGS, ...tls }) : http.createServer(SETTINGS);
  tunnel.on('request', (request: IncomingMessage, response: ServerResponse) => {
    const [, origin = target.origin, path = request.url ?? ''] = ABSOLUTE_URL.exec(request.url ?? '') ?? [];
    hand(origin, path, request, response);
  });

  const front = http.createServer(SETTINGS, (request, response) => {
    const [, origin = '', path = ''] = ABSOLUTE_URL.exec(request.url ?? '') ?? [];
    if (isTool(request)) hand(origin, path, request, response);
    else response.writeHead(407, { 'proxy-authenticate': CHALLENGE, 'content-length': 0 }).end();
  });
  front.on('connect', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    if (!isTool(request)) decline(socket, `407 Proxy Authentication Required`, CHALLENGE);
    else if (!guard.allowsTunnel(request.url ?? '')) decline(socket, '403 Forbidden');
    else {
      socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
      socket.unshift(head);
      tunnel.emit('connection', socket);
    }
  });

  // Node would answer these with a 400 or a 417, which the tool would take for the app's.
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
    url: `http://${USER}:${password}@${LOOPBACK}:${port}`,
    port,
    password,
    certificate: tls.cert,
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
