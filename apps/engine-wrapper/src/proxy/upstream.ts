import { exchange, readReply, type Reply, retryAfterMs, type SendRules } from '@sortie/engine-kit';
import { Mutex } from 'async-mutex';
import { MAX_BODY_BYTES, REQUEST_MS } from '../limits.js';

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
    private readonly rules: Pick<SendRules, 'addresses' | 'pacer' | 'allowUntrustedCertificate'>,
  ) {}

  /** The request is made only when its turn has come, so that it carries the session that is current then. */
  async send(requestOf: () => Outgoing, signal: AbortSignal): Promise<RawReply> {
    const { addresses, pacer, allowUntrustedCertificate } = this.rules;
    // First come, first served: the pacer alone could keep one request waiting until the tool gave up on it.
    await this.#queue.runExclusive(() => pacer.waitForTurn(signal));

    const request = requestOf();
    const { length } = request.body;
    const headers = { ...request.headers, ...(length > 0 && { 'content-length': String(length) }) };
    const connection = { addresses, agent: false, rejectUnauthorized: !allowUntrustedCertificate, signal };
    const outgoing = { ...request, ...connection, headers, timeoutMs: REQUEST_MS };
    const reply = await exchange(this.origin, outgoing, async (response) => {
      // There is no body to unpack, and trying would pass for a reply that was cut off.
      if (request.method === 'HEAD') delete response.headers['content-encoding'];
      return { ...(await readReply(response, MAX_BODY_BYTES)), rawHeaders: response.rawHeaders };
    });
    if (reply.status === 429)
      pacer.backOff(retryAfterMs(reply.headers.get('retry-after')) ?? DEFAULT_PAUSE_MS);
    return reply;
  }
}
