import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Dialog, Page } from 'puppeteer-core';
import { type Proxy, PROXY_USER } from '../proxy/server.js';
import { type Chromium, PROXY_HOST } from './chromium.js';
import type { BrowserPolicy, PageLoss, PageOutcome } from './policy.js';

/** In one use. */
const MAX_DIALOGS = 50;
/** After this long, the browser itself is taken to hang. */
const CLOSING_MS = 10_000;
/** A crash fails the calls that were under way just before it is announced. */
const CRASH_NOTICE_MS = 50;

type Settings = Pick<BrowserPolicy, 'isSignIn' | 'onPopup' | 'prepare'> & { signal: AbortSignal };

const ignore = () => undefined;

/** A page in a browser context of its own, which knows when it is lost. Closing it ends its workers and popups. */
export class WatchedPage {
  loss: PageLoss | undefined;
  #onLoss: (loss: PageLoss) => void = ignore;
  #dialogs = 0;
  #killsBefore = 0;
  #closing: Promise<void> | undefined;
  readonly #onCrash = () => this.#lose(this.chromium.memory.kills > this.#killsBefore ? 'memory' : 'crash');

  private constructor(
    private readonly chromium: Chromium,
    private readonly context: BrowserContext,
    private readonly page: Page,
    private readonly signal: AbortSignal,
  ) {
    page.on('error', this.#onCrash).on('close', this.#onCrash);
    chromium.browser.on('disconnected', this.#onCrash);
    signal.addEventListener('abort', this.#onCrash);
    page.on('dialog', (dialog) => this.#answer(dialog));
  }

  static async open(chromium: Chromium, proxy: Proxy, settings: Settings): Promise<WatchedPage> {
    const context = await chromium.browser.createBrowserContext({
      proxyServer: `http://${PROXY_HOST}:${proxy.port}`,
      // Chromium would otherwise reach loopback and link-local addresses directly.
      proxyBypassList: ['<-loopback>'],
      downloadBehavior: { policy: 'deny' },
    });
    try {
      const page = await context.newPage();
      await signInToProxy(page, proxy, settings);
      const watched = new WatchedPage(chromium, context, page, settings.signal);
      page.on('popup', (popup) => {
        if (settings.isSignIn) popup?.on('dialog', (dialog) => watched.#answer(dialog));
        else popup?.close().catch(ignore);
      });
      await settings.prepare?.(page);
      return watched;
    } catch (error) {
      await context.close().catch(ignore);
      throw error;
    }
  }

  async run<T>(work: (page: Page) => Promise<T>, timeoutMs: number): Promise<PageOutcome<T>> {
    if (this.loss) return { loss: this.loss };
    this.#dialogs = 0;
    this.#killsBefore = this.chromium.memory.kills;
    // The page has one limit, and this is it.
    this.page.setDefaultTimeout(0);
    const timer = setTimeout(() => this.#lose('timeout'), timeoutMs);
    const lost = new Promise<PageOutcome<T>>((resolve) => (this.#onLoss = (loss) => resolve({ loss })));
    try {
      return await Promise.race([lost, work(this.page).then((value) => ({ value }))]);
    } catch (error) {
      const outcome = await Promise.race([lost, sleep(CRASH_NOTICE_MS)]);
      if (outcome) return outcome;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Whether the page could be left, and is fit for another use. */
  async blank(timeoutMs: number): Promise<boolean> {
    const { value } = await this.run(async (page) => {
      const popups = (await this.context.pages()).filter((other) => other !== page);
      await Promise.all(popups.map((popup) => popup.close().catch(ignore)));
      // An error page that shows only now makes Chromium navigate once more, into the next use.
      const shown: string[] = [];
      const note = () => void shown.push(page.url());
      page.on('framenavigated', note);
      await page.goto('about:blank');
      page.off('framenavigated', note);
      return page.url() === 'about:blank' && !shown.some((url) => url.startsWith('chrome-error:'));
    }, timeoutMs).catch(() => ({ value: false }));
    return value ?? false;
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    const { chromium, context, signal } = this;
    this.#lose('crash');
    chromium.browser.off('disconnected', this.#onCrash);
    signal.removeEventListener('abort', this.#onCrash);
    const giveUp = setTimeout(() => void chromium.stop(), CLOSING_MS);
    await context.close().catch(ignore);
    clearTimeout(giveUp);
  }

  #lose(loss: PageLoss): void {
    this.loss ??= loss;
    this.#onLoss(this.loss);
  }

  /** "Cancel" is the safe answer to any question but whether to leave. */
  #answer(dialog: Dialog): void {
    if (++this.#dialogs > MAX_DIALOGS) this.#lose('dialogs');
    else (dialog.type() === 'beforeunload' ? dialog.accept() : dialog.dismiss()).catch(ignore);
  }
}

/**
 * Answers the proxy's challenge once, after which the whole context remembers the password, workers included.
 * `page.authenticate` would pause every later request, and give the password to any server that asked.
 */
async function signInToProxy(page: Page, { password }: Proxy, { onPopup }: Settings): Promise<void> {
  const session = await page.createCDPSession();
  session.on('Fetch.requestPaused', ({ requestId }) => {
    session.send('Fetch.continueRequest', { requestId }).catch(ignore);
  });
  session.on('Fetch.authRequired', ({ requestId }) => {
    const authChallengeResponse = { response: 'ProvideCredentials', username: PROXY_USER, password } as const;
    session.send('Fetch.continueWithAuth', { requestId, authChallengeResponse }).catch(ignore);
  });
  await session.send('Fetch.enable', { handleAuthRequests: true });
  // The guard's reply has no content, so the page stays blank.
  await session.send('Page.navigate', { url: `http://${PROXY_HOST}/` });
  await session.send('Fetch.disable');

  session.on('Page.windowOpen', ({ url }) => {
    if (URL.canParse(url)) onPopup?.(new URL(url));
  });
  await session.send('Page.enable');
}
