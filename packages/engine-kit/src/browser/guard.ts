import { setMaxListeners } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { AddressPolicy } from '@sortie/domain';
import { AddressRefused, type Reply } from '@sortie/guarded-http';
import { readBody, writeReply } from '../proxy/messages.js';
import type { ProxyGuard } from '../proxy/server.js';
import { type RawReply, Upstream } from '../proxy/upstream.js';
import { Activity } from './activity.js';
import { PROXY_HOST } from './chromium.js';
import { CredentialFilter, type WireRequest } from './credential-filter.js';
import type { BrowserPolicy, BrowserRequest } from './policy.js';
import { refusalOf } from './refusals.js';
import { toBrowserRequest } from './requests.js';
import { relaySocket } from './web-socket.js';

/** Chromium sends a request again if its connection is merely cut, but not after a reply that it cannot read. */
const NETWORK_ERROR = 'HTTP/1.1 502 Not Sent\r\nContent-Length: 0\r\nContent-Length: 1\r\n\r\n';
/** A page that sends faster than the rate would otherwise queue without end. */
const MAX_WAITING_MESSAGES = 100;

/** Chromium would take a server's 407 for the proxy's, and forget the proxy's password. */
const withoutProxyChallenge = (reply: RawReply): RawReply =>
  reply.status === 407 ? { ...reply, status: 403 } : reply;

/** Holds one tab to its policy. */
export class BrowserGuard implements ProxyGuard {
  readonly activity = new Activity();
  readonly #failure = new AbortController();
  /** Aborted with what a callback threw. From then on nothing is sent. */
  readonly failed: AbortSignal = this.#failure.signal;
  readonly #credentials: CredentialFilter;
  readonly #upstream: Upstream;
  readonly #underWay = new Map<AbortController, Promise<unknown>>();

  constructor(private readonly policy: BrowserPolicy) {
    this.#credentials = new CredentialFilter(policy);
    this.#upstream = new Upstream({ ...policy, endsEventStreams: true });
  }

  /** A tunnel ends at the proxy, so each request in it is judged and reported by its whole URL. */
  allowsTunnel = (): boolean => true;

  async handle(origin: string, path: string, incoming: IncomingMessage, response: ServerResponse) {
    const request = this.#requestOf(origin, path, incoming);
    if (!request || request.url.hostname === PROXY_HOST) {
      response.writeHead(204).end();
      return;
    }
    await this.#whileOpen(response, async (signal) => {
      const reply = await this.activity.during(() => this.#replyTo(request, incoming, signal));
      if (reply) writeReply(response, withoutProxyChallenge(reply));
      else if (request.kind === 'document') response.writeHead(204, { 'cache-control': 'no-store' }).end();
      else incoming.socket.end(NETWORK_ERROR);
    });
  }

  async upgrade(origin: string, path: string, incoming: IncomingMessage, socket: Duplex, head: Buffer) {
    const opening = this.#requestOf(origin, path, incoming);
    const request: BrowserRequest | undefined = opening && { ...opening, kind: 'socket' };
    if (!request || !this.#admits(request)) {
      socket.end(NETWORK_ERROR);
      return;
    }
    await this.#whileOpen(socket, async (signal) => {
      let waiting = 0;
      const mayPass = async (body: Buffer) => {
        const message: BrowserRequest = { ...request, method: 'POST', kind: 'message', body };
        if (!this.#admits(message)) return false;
        if (++waiting > MAX_WAITING_MESSAGES) throw new Error('too many messages are waiting');
        await this.#upstream.waitForTurn(signal);
        waiting--;
        this.safely(() => this.policy.onRequest?.(message));
        return true;
      };
      const { allowUntrustedCertificate } = this.policy;
      const connection = { addresses: this.#addressesFor(request), allowUntrustedCertificate, signal };

      let closed: Promise<unknown> | undefined;
      const open = async (prepare: () => WireRequest) => {
        await this.#upstream.waitForTurn(signal);
        const relay = await relaySocket({ incoming, socket, head }, { ...prepare(), ...connection }, mayPass);
        ({ closed } = relay);
        return relay.reply;
      };
      await this.activity.during(() => this.#send(request, signal, open));
      if (closed) await closed;
      else socket.end(NETWORK_ERROR);
    });
  }

  /** Drops whatever a page that has been left still had under way. */
  async abandonAll(): Promise<void> {
    for (const controller of this.#underWay.keys()) controller.abort();
    await Promise.allSettled(this.#underWay.values());
  }

  /** Runs a callback of the policy. If it throws, the guard has `failed`. */
  safely<T>(callback: () => T): T | undefined {
    try {
      return callback();
    } catch (error) {
      this.#failure.abort(error);
      return undefined;
    }
  }

  #requestOf(origin: string, path: string, incoming: IncomingMessage): BrowserRequest | undefined {
    const url = path.startsWith('/') ? URL.parse(origin + path) : null;
    return url ? toBrowserRequest(url, incoming, this.policy.origin) : undefined;
  }

  /** Never rejects. The work's signal ends when the browser hangs up. */
  async #whileOpen(browser: ServerResponse | Duplex, work: (signal: AbortSignal) => Promise<void>) {
    const abandoned = new AbortController();
    // Each waiting message of a socket listens to it.
    setMaxListeners(0, abandoned.signal);
    browser.once('close', () => abandoned.abort());
    const done = work(abandoned.signal).catch(() => void browser.destroy());
    this.#underWay.set(abandoned, done);
    await done;
    this.#underWay.delete(abandoned);
  }

  async #replyTo(head: BrowserRequest, incoming: IncomingMessage, signal: AbortSignal) {
    signal.addEventListener('abort', () => incoming.complete || incoming.destroy());
    const body = await readBody(incoming).catch(() => undefined);
    if (!body) return undefined;
    const request = { ...head, body };
    if (!this.#admits(request)) return undefined;

    const known = this.safely(() => this.policy.answer?.(request));
    if (known) return { ...known, rawHeaders: [...known.headers].flat() };

    const upstreamRequest = ({ url, headers }: WireRequest) => ({
      method: request.method,
      path: url.pathname + url.search,
      addresses: this.#addressesFor(request),
      headers,
      body,
    });
    return this.#send(request, signal, (prepare) =>
      this.#upstream.send(request.url, () => upstreamRequest(prepare()), signal),
    );
  }

  #admits(request: BrowserRequest): boolean {
    const { policy } = this;
    const isAdmitted = this.safely(() => {
      const refusal =
        refusalOf(request, policy) ?? (this.#credentials.wouldLeak(request) ? 'secret' : undefined);
      if (refusal) policy.onRefusal?.(request, refusal);
      return !refusal;
    });
    return isAdmitted === true && !this.failed.aborted;
  }

  /** Tells the policy what became of a request. `exchange` calls `prepare` once the rate lets it send. */
  async #send<Answer extends Reply>(
    request: BrowserRequest,
    signal: AbortSignal,
    exchange: (prepare: () => WireRequest) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const { policy } = this;
    const state = { isSent: false };
    try {
      const reply = await exchange(() => {
        const outgoing = this.safely(() => {
          policy.onRequest?.(request);
          return this.#credentials.outgoing(request);
        });
        if (!outgoing || this.failed.aborted) throw this.failed.reason;
        state.isSent = true;
        return outgoing;
      });
      // A reply that the page's leaving cut short is not the server's.
      if (!reply.isWhole) signal.throwIfAborted();
      this.#credentials.noteCookies(request, reply);
      this.safely(() => policy.onReply?.(request, reply));
      return reply;
    } catch (error) {
      this.safely(() => {
        if (error instanceof AddressRefused) policy.onRefusal?.(request, 'address');
        else if (state.isSent) policy.onFailure?.(request, error as Error, signal.aborted);
      });
      return undefined;
    }
  }

  #addressesFor({ isExternal }: BrowserRequest): AddressPolicy {
    const { addresses } = this.policy;
    return isExternal
      ? { ...addresses, classes: [...new Set([...addresses.classes, 'public' as const])] }
      : addresses;
  }
}
