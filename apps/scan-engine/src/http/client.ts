import type { SecureVersion } from 'node:tls';
import type { Credentials } from '@sortie/contracts';
import { type AddressPolicy, chunksOf, messageOf } from '@sortie/domain';
import {
  AddressRefused,
  isRead,
  methodsOf,
  MAX_BODY_BYTES,
  type Pacer,
  type Reply,
  retryAfterMs,
} from '@sortie/engine-kit';
import type { AppRequest } from '../crawl/app-request.js';
import type { Scope } from '../scope.js';
import type { Page } from './page.js';
import { type Handshake, type Outgoing, Transport } from './transport.js';

/** The most requests that are ever in flight. */
export const BATCH_SIZE = 4;
const MAX_RETRIES = 2;
/** After this many requests in a row without an answer, the target may be gone. */
const MAX_SILENT_STREAK = 12;

export interface Failure {
  code: string | undefined;
  message: string;
}

export type Outcome<T> = { value: T; failure?: undefined } | { value?: undefined; failure: Failure };

export interface RequestOptions {
  headers?: Record<string, string>;
  maxBytes?: number;
  method?: string;
  body?: string;
  /** The reply may tell of the scan's last write, and so says nothing of what a GET of its URL does. */
  followsWrite?: boolean;
  /** Sees the reply before its secrets are masked, for tokens that must be sent back. */
  onReply?: (reply: Reply) => void;
}

export const newTally = () => ({
  sent: 0,
  throttled: 0,
  unanswered: 0,
  cutOff: 0,
  answered: 0,
  serverErrors: 0,
});
export type Tally = ReturnType<typeof newTally>;

/** What to do once a reply is known to count, or known not to. */
export interface Consequence {
  keep?: () => Promise<void>;
  undo: () => void;
}

export interface ClientSettings {
  scope: Scope;
  /** Whether requests that may change data are sent. */
  isActive?: boolean;
  addresses: AddressPolicy;
  limits: { requestMs: number };
  signal: AbortSignal;
  pacer: Pacer;
  tally: Tally;
  read: (url: URL, reply: Reply, showsWrite: boolean) => Page;
}

const NOT_ALLOWED = { failure: { code: 'OUT_OF_SCOPE', message: 'the rules of the scan exclude it' } };

/**
 * The only way to the network, so that no check can step outside the scope or the rate.
 * A request that fails is an outcome. It throws only when the whole scan must end.
 */
export class HttpClient {
  /** How many items are worth handing to `inBatches` at a time. */
  readonly batchSize: number = BATCH_SIZE;
  readonly sendsCookies: boolean = false;
  readonly #transport: Transport;
  #silentStreak = 0;

  constructor(protected readonly settings: ClientSettings) {
    this.#transport = new Transport(settings.addresses, settings.limits.requestMs, settings.signal);
  }

  /** Those of the session as it is now. */
  get credentials(): Credentials | undefined {
    return undefined;
  }

  /** Whether the work within `inSession` should stop, since sessions have proved to be short. */
  isSessionEnding(): boolean {
    return false;
  }

  /** For callers that need not know why there was no reply. */
  async get(url: URL, options?: RequestOptions): Promise<Page | undefined> {
    return (await this.tryGet(url, options)).value;
  }

  /** A read is always sent, a write only in active testing, and a DELETE never. */
  send(
    { method, url, headers, body }: Omit<AppRequest, 'source'>,
    options?: RequestOptions,
  ): Promise<Page | undefined> {
    const type = body && { 'content-type': body.type };
    return this.get(url, { ...options, method, headers: { ...headers, ...type }, body: body?.text });
  }

  async tryGet(url: URL, options: RequestOptions = {}): Promise<Outcome<Page>> {
    const { scope, isActive } = this.settings;
    const request = { method: 'GET', url, ...options };
    const isAllowed = isRead(request) || (isActive && !methodsOf(request).includes('DELETE'));
    if (!isAllowed || !scope.allows(url)) return NOT_ALLOWED;
    const outcome = await this.#getWithRetries(url, options);
    // A closed port 80 says nothing about the target's health.
    if (url.origin === scope.start.origin) await this.#keepTrack(outcome);
    return outcome;
  }

  /**
   * Works on a few items at once, but yields in their order, so that two scans of one app agree. The work may be
   * run again, so it leaves its effects to its result or `onceTrusted`.
   */
  async *inBatches<Item, Result>(
    items: readonly Item[],
    work: (item: Item) => Promise<Result | undefined>,
  ): AsyncGenerator<Result> {
    for (const batch of chunksOf(items, BATCH_SIZE)) {
      for (const result of await Promise.all(batch.map(work))) if (result !== undefined) yield result;
    }
  }

  /** For work that reaches a URL in the browser. Signed in, it gives nothing unless a session outlives it. */
  inSession<Result>(_url: URL, work: () => Promise<Result>): Promise<Result | undefined> {
    return work();
  }

  /** A reply to an anonymous visitor counts at once. */
  async onceTrusted({ keep }: Consequence): Promise<void> {
    await keep?.();
  }

  /** Opens a TLS connection to the target, and sends nothing over it. */
  handshake(maxVersion: SecureVersion): Promise<Outcome<Handshake>> {
    return this.#inTurn(() => this.#transport.handshake(this.settings.scope.start, maxVersion));
  }

  close(): void {
    this.#transport.close();
  }

  /** Lets a subclass change a request just before it is sent. Its additions are in no page's URL. */
  protected prepare(request: Outgoing): Outgoing {
    return request;
  }

  async #getWithRetries(url: URL, options: RequestOptions): Promise<Outcome<Page>> {
    const { pacer, tally, read } = this.settings;
    const { headers = {}, method = 'GET', body, maxBytes = MAX_BODY_BYTES } = options;
    const isWrite = !isRead({ method, url, headers, body });
    for (let retries = 0; ; retries++) {
      const outcome = await this.#inTurn(async () => {
        const reply = await this.#transport.send(this.prepare({ url, headers, method, body }), maxBytes);
        options.onReply?.(reply);
        return read(url, reply, isWrite || options.followsWrite === true);
      });
      const { value: page, failure } = outcome;
      const isThrottled = page?.status === 429;
      if (isThrottled) {
        tally.throttled++;
        pacer.backOff(retryAfterMs(page.headers.get('retry-after')) ?? 1000 * 2 ** retries);
      }
      // A server may close an idle connection just as it is reused. A write may have been carried out first.
      const isWorthRetrying = isThrottled || (failure?.code === 'ECONNRESET' && !isWrite);
      if (!isWorthRetrying || retries === MAX_RETRIES) return outcome;
    }
  }

  async #inTurn<T>(connect: () => Promise<T>): Promise<Outcome<T>> {
    const { pacer, tally, signal } = this.settings;
    await pacer.waitForTurn(signal);
    tally.sent++;
    try {
      return { value: await connect() };
    } catch (error) {
      if (error instanceof AddressRefused) throw error;
      return { failure: { code: (error as NodeJS.ErrnoException).code, message: messageOf(error) } };
    } finally {
      signal.throwIfAborted();
    }
  }

  async #keepTrack({ value: page }: Outcome<Page>): Promise<void> {
    const { scope, tally } = this.settings;
    if (!page) tally.unanswered++;
    else if (!page.isWhole) tally.cutOff++;
    if (page) tally[page.status >= 500 ? 'serverErrors' : 'answered']++;

    this.#silentStreak = isSilence(page) ? this.#silentStreak + 1 : 0;
    if (this.#silentStreak < MAX_SILENT_STREAK) return;
    this.#silentStreak = 0;

    // Some servers hang up on every unknown path, so the start page decides.
    const { start } = scope;
    if (scope.allows(start) && isSilence((await this.#getWithRetries(start, {})).value)) {
      throw new Error(
        `The scan was abandoned because ${start.origin} stopped answering or kept answering 429.`,
      );
    }
  }
}

const isSilence = (page: Page | undefined): boolean => !page || page.status === 429;
