import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import tls, { type PeerCertificate, type SecureVersion } from 'node:tls';
import { type AddressPolicy, bareHostOf } from '@sortie/domain';
import {
  DEFAULT_HEADERS,
  exchange,
  guardedAddress,
  readReply,
  type Reply,
  withinTime,
} from '@sortie/engine-kit';

export interface Handshake {
  protocol: string;
  certificate: PeerCertificate;
  /** Why the certificate was not accepted, as a code such as `CERT_HAS_EXPIRED`. */
  rejection: string | undefined;
}

export interface Outgoing {
  url: URL;
  headers: Record<string, string>;
  method?: string;
  body?: string;
  /** It carries credentials, which only a server with a trusted certificate may have. */
  needsTrust?: boolean;
}

/** Bundles are often larger than any page. The browser loads none that is larger than this. */
const MAX_SCRIPT_BYTES = 10 * 1024 * 1024;
const SCRIPT_TYPE = /^[^;,]*(java|ecma)script\s*($|[;,])/i;

/** A bad certificate or an old protocol is a finding, not a reason to leave the site untested. */
const LENIENT_TLS = {
  rejectUnauthorized: false,
  minVersion: 'TLSv1',
  ciphers: 'DEFAULT@SECLEVEL=0',
} as const;

/** The sockets beneath `HttpClient`. It follows no redirect. */
export class Transport {
  readonly #plainAgent = new http.Agent({ keepAlive: true });
  readonly #lenientAgent = new https.Agent({ keepAlive: true, ...LENIENT_TLS });
  readonly #strictAgent = new https.Agent({ keepAlive: true, rejectUnauthorized: true });

  constructor(
    private readonly addresses: AddressPolicy,
    private readonly timeoutMs: number,
    private readonly signal: AbortSignal,
  ) {}

  send({ url, headers, method = 'GET', body, needsTrust }: Outgoing, maxBytes: number): Promise<Reply> {
    const { addresses, timeoutMs, signal } = this;
    const secureAgent = needsTrust ? this.#strictAgent : this.#lenientAgent;
    const agent = url.protocol === 'https:' ? secureAgent : this.#plainAgent;
    const request = { method, headers: { ...DEFAULT_HEADERS, ...headers }, body, agent };
    return exchange(url, { ...request, addresses, timeoutMs, signal }, (reply) =>
      readReply(reply, SCRIPT_TYPE.test(reply.headers['content-type'] ?? '') ? MAX_SCRIPT_BYTES : maxBytes),
    );
  }

  async handshake(url: URL, maxVersion: SecureVersion): Promise<Handshake> {
    const host = bareHostOf(url);
    const socket = tls.connect({
      ...guardedAddress(host, this.addresses),
      ...LENIENT_TLS,
      port: Number(url.port || 443),
      servername: isIP(host) ? undefined : host,
      maxVersion,
    });

    try {
      await withinTime(socket, this.timeoutMs, () => once(socket, 'secureConnect', { signal: this.signal }));
      return {
        protocol: socket.getProtocol() ?? 'unknown',
        certificate: socket.getPeerCertificate(),
        rejection: socket.authorized ? undefined : String(socket.authorizationError),
      };
    } finally {
      socket.destroy();
    }
  }

  close(): void {
    for (const agent of [this.#plainAgent, this.#lenientAgent, this.#strictAgent]) agent.destroy();
  }
}
