import { Mutex } from 'async-mutex';
import type { Page } from 'puppeteer-core';
import type { Certificate } from '../proxy/certificate.js';
import { type Proxy, startProxy } from '../proxy/server.js';
import { type Chromium, startErrorOf } from './chromium.js';
import { BrowserGuard } from './guard.js';
import type { BrowserPolicy, GuardedTab, PageOutcome } from './policy.js';
import { WatchedPage } from './watched-page.js';

const DEFAULT_TIMEOUT_MS = 30_000;
/** For a page to be left. One that takes longer is looping, and is replaced. */
const BLANKING_MS = 3000;

interface BrowserHandle {
  chromium: () => Promise<Chromium>;
  certificate: Certificate;
  signal: AbortSignal;
}

export async function openTab(policy: BrowserPolicy, browser: BrowserHandle): Promise<Tab> {
  const guard = new BrowserGuard(policy);
  return new Tab(policy, guard, await startProxy(guard, browser.certificate), browser);
}

export class Tab implements GuardedTab {
  readonly #queue = new Mutex();
  readonly #closing = new AbortController();
  readonly #signal: AbortSignal;
  #page: WatchedPage | undefined;

  constructor(
    private readonly policy: BrowserPolicy,
    private readonly guard: BrowserGuard,
    private readonly proxy: Proxy,
    private readonly browser: BrowserHandle,
  ) {
    this.#signal = AbortSignal.any([browser.signal, guard.failed, this.#closing.signal]);
  }

  use<T>(work: (page: Page) => Promise<T>, { timeoutMs = DEFAULT_TIMEOUT_MS } = {}): Promise<PageOutcome<T>> {
    return this.#queue.runExclusive(async () => {
      try {
        const page = await this.#usablePage();
        try {
          return await page.run(work, timeoutMs);
        } finally {
          await this.#leave(page);
        }
      } finally {
        this.#signal.throwIfAborted();
      }
    });
  }

  idle({ quietMs = 100, maxMs = 5000 } = {}): Promise<boolean> {
    return this.guard.activity.idle(quietMs, maxMs, this.#signal);
  }

  async close(): Promise<void> {
    this.#closing.abort(this.browser.signal.reason ?? new Error('The tab is closed.'));
    await Promise.all([this.proxy.close(), this.#page?.close()]);
  }

  async #usablePage(): Promise<WatchedPage> {
    this.#signal.throwIfAborted();
    if (this.#page && !this.#page.loss) return this.#page;
    await this.#page?.close();
    this.#page = undefined;
    // Tried twice, since Chromium may have been on its way down.
    this.#page = await this.#openPage().catch(() => this.#openPage());
    return this.#page;
  }

  async #openPage(): Promise<WatchedPage> {
    const { policy, proxy, guard } = this;
    this.#signal.throwIfAborted();
    return WatchedPage.open(await this.browser.chromium(), proxy, {
      ...policy,
      onPopup: (url) => guard.safely(() => policy.onPopup?.(url)),
      signal: this.#signal,
    }).catch((error: unknown) => {
      throw startErrorOf(error);
    });
  }

  async #leave(page: WatchedPage): Promise<void> {
    const isBlank = await page.blank(BLANKING_MS);
    if (!isBlank) await page.close();
    await this.guard.abandonAll();
  }
}
