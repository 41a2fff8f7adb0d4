import http from 'node:http';
import https from 'node:https';
import { type AddressPolicy, bareHostOf } from '@sortie/domain';
import {
  guardedAddress,
  MAX_HEADER_BYTES,
  type Pacer,
  readReply,
  type Reply,
  responseTo,
  retryAfterMs,
  withinTime,
} from '@sortie/engine-kit';
import { Mutex } from 'async-mutex';
import { MAX_BODY_BYTES, REQUEST_SECONDS } from '../limits.js';

const DEFAULT_PAUSE_MS = 1000;

export interface Outgoing {
  method: string;
  path: string;
  headers: Record<string, string>;
  body: Buffer;
}

export interface RawReply extends Reply {
  rawHeaders: string[];
}

/** The one origin that the guard connects to, at the scan's rate. */
export class Upstream {
  readonly #queue = new Mutex();

  constructor(
    private readonly origin: URL,
    private readonly rules: { addresses: AddressPolicy; pacer: Pacer; allowUntrustedCertificate: boolean },
  ) {}

  /** The request is made only when its turn has come, so that it carries the session that is current then. */
  async send(requestOf: () => Outgoing, signal: AbortSignal): Promise<RawReply> {
    // First come, first served: the pacer alone could keep one request waiting until the tool gave up on it.
    await this.#queue.runExclusive(() => this.rules.pacer.waitForTurn(signal));

    const reply = await this.#exchange(requestOf(), signal);
    if (reply.status === 429) {
      this.rules.pacer.backOff(retryAfterMs(reply.headers.get('retry-after')) ?? DEFAULT_PAUSE_MS);
    }
    return reply;
  }

  async #exchange({ method, path, headers, body }: Outgoing, signal: AbortSignal): Promise<RawReply> {
    const request = (this.origin.protocol === 'https:' ? https : http).request(this.origin, {
      ...guardedAddress(bareHostOf(this.origin), this.rules.addresses),
      method,
      path,
      headers: { ...headers, ...(body.length > 0 && { 'content-length': body.length }) },
      agent: false,
      rejectUnauthorized: !this.rules.allowUntrustedCertificate,
      maxHeaderSize: MAX_HEADER_BYTES,
      signal,
    });
    return withinTime(request, REQUEST_SECONDS * 1000, async () => {
      const response = await responseTo(request, body);
      // There is no body to unpack, and trying would pass for a reply that was cut off.
      if (method === 'HEAD') delete response.headers['content-encoding'];
      return { ...(await readReply(response, MAX_BODY_BYTES)), rawHeaders: response.rawHeaders };
    });
  }
}
