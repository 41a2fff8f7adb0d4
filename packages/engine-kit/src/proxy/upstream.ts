import type { IncomingMessage } from 'node:http';
import type { AddressPolicy } from '@sortie/domain';
import { headersOf, readReply, type Reply, retryAfterMs } from '@sortie/guarded-http';
import { Mutex } from 'async-mutex';
import { exchange, type SendRules } from '../http/send.js';
import { MAX_RELAYED_BYTES, RELAY_TIMEOUT_MS } from './limits.js';

const DEFAULT_PAUSE_MS = 1000;

export interface Outgoing {
  method: string;
  path: string;
  headers: Record<string, string>;
  body: Buffer;
  /** In place of the rules' own. */
  addresses?: AddressPolicy;
}

export interface RawReply extends Reply {
  rawHeaders: string[];
}

interface UpstreamRules extends Pick<SendRules, 'addresses' | 'pacer' | 'allowUntrustedCertificate'> {
  /** An event stream has no end to wait for, so it is cut off after its headers. */
  endsEventStreams?: boolean;
}

/** How a guard connects to servers, at the scan's rate. */
export class Upstream {
  readonly #queue = new Mutex();

  constructor(private readonly rules: UpstreamRules) {}

  /** First come, first served: the pacer alone could keep one request waiting until its sender gave up on it. */
  waitForTurn(signal: AbortSignal): Promise<void> {
    return this.#queue.runExclusive(() => this.rules.pacer.waitForTurn(signal));
  }

  /** The request is made only when its turn has come, so that it carries the session that is current then. */
  async send({ origin }: URL, requestOf: () => Outgoing, signal: AbortSignal): Promise<RawReply> {
    const { addresses, pacer, allowUntrustedCertificate } = this.rules;
    await this.waitForTurn(signal);

    const request = requestOf();
    const { length } = request.body;
    const headers = { ...request.headers, ...(length > 0 && { 'content-length': String(length) }) };
    const connection = { addresses, agent: false, rejectUnauthorized: !allowUntrustedCertificate, signal };
    const outgoing = { ...connection, ...request, headers, timeoutMs: RELAY_TIMEOUT_MS };
    const reply = await exchange(new URL(origin), outgoing, async (response) => {
      // There is no body to unpack, and trying would pass for a reply that was cut off.
      if (request.method === 'HEAD' || response.statusCode === 304)
        delete response.headers['content-encoding'];
      return { ...(await this.#read(response)), rawHeaders: response.rawHeaders };
    });
    if (reply.status === 429)
      pacer.backOff(retryAfterMs(reply.headers.get('retry-after')) ?? DEFAULT_PAUSE_MS);
    return reply;
  }

  async #read(response: IncomingMessage): Promise<Reply> {
    const isEventStream = /^text\/event-stream/i.test(response.headers['content-type'] ?? '');
    if (!isEventStream || !this.rules.endsEventStreams) return readReply(response, MAX_RELAYED_BYTES);
    response.destroy();
    return {
      status: response.statusCode ?? 0,
      headers: headersOf(response),
      body: Buffer.alloc(0),
      isWhole: false,
    };
  }
}
