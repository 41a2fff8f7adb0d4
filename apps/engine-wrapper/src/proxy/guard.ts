import type { IncomingMessage, ServerResponse } from 'node:http';
import { bareHostOf, KnownSecrets, messageOf } from '@sortie/domain';
import { certificateFaultOf, reissuedSecrets } from '@sortie/engine-kit';
import {
  type Proxy,
  type ProxyGuard,
  readBody,
  startProxy,
  throwAwayCertificate,
  writeReply,
} from '@sortie/engine-kit/proxy';
import { forward, type Route } from './forward.js';
import { type Refusal, refusalOf, type Rules, type ToolRequest } from './refusals.js';

/**
 * Holds a tool to the rules of engagement. A request that is refused, or that fails, has its connection cut:
 * any reply of the guard's own would be judged as if the app had given it.
 */
export class Guard implements ProxyGuard {
  constructor(
    private readonly rules: Rules,
    private readonly route: Route,
    private readonly hidden: KnownSecrets,
  ) {}

  async startProxy(): Promise<Proxy> {
    return startProxy(this, await throwAwayCertificate(bareHostOf(this.rules.start)));
  }

  allowsTunnel(authority: string): boolean {
    const { protocol, origin } = this.rules.start;
    const isTarget = URL.parse(`${protocol}//${authority}`)?.href === `${origin}/`;
    if (!isTarget) this.route.traffic.addRefusal('origin');
    return isTarget;
  }

  /** Never rejects. */
  async handle(origin: string, written: string, incoming: IncomingMessage, response: ServerResponse) {
    const path = written.startsWith('/') ? written : `/${written}`;
    const url = origin === '' ? null : URL.parse(origin + path);
    if (!url) {
      this.route.traffic.addRefusal('origin');
      response.destroy();
      return;
    }

    const request = { method: incoming.method ?? 'GET', url, path, headers: incoming.headers };
    const refusal = refusalOf(request, this.rules);
    if (refusal) this.#refuse(request, refusal, response);
    else await this.#relay(request, incoming, response);
  }

  #refuse(request: ToolRequest, refusal: Refusal, response: ServerResponse): void {
    this.route.traffic.addRefusal(refusal);
    this.route.traffic.record(request, { outcome: 'refused' });

    // ZAP starts from the root whatever URL it is given, and gives up if that fails.
    if (refusal === 'scope' && request.path === '/') {
      response.writeHead(302, { location: this.rules.start.href, 'content-length': 0 }).end();
    } else response.destroy();
  }

  async #relay(request: ToolRequest, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { traffic } = this.route;
    const abandoned = new AbortController();
    response.on('close', () => abandoned.abort());
    traffic.forwarded++;
    try {
      const reply = await forward(request, await readBody(incoming), this.route, abandoned.signal);
      abandoned.signal.throwIfAborted();
      const reissued = new KnownSecrets(
        reissuedSecrets(this.route.login?.session.credentials, reply.headers),
      );
      writeReply(response, reply, (text) => reissued.mask(this.hidden.mask(text)));
    } catch (error) {
      traffic.record(request, { outcome: 'failed' });
      traffic.addFailure(abandoned.signal.aborted ? 'the tool stopped waiting' : reasonOf(error));
      response.destroy();
    }
  }
}

const reasonOf = (error: unknown): string =>
  certificateFaultOf((error as NodeJS.ErrnoException).code) ?? messageOf(error).replace(/\.$/, '');
