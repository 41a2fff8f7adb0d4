import { MINUTE, withDeadline } from '@sortie/service-kit';
import type { Browser } from 'puppeteer-core';

export const MAX_PRINT_SECONDS = 2 * MINUTE;
const IDLE_SECONDS = 10 * MINUTE;
const CLOSE_SECONDS = 3;

/** One browser for all prints. It starts with the first, again after it dies, and stops when it has long been idle. */
export class Printer {
  #browser?: Promise<Browser>;
  #idleTimer?: NodeJS.Timeout;
  #isClosed = false;

  constructor(private readonly launch: () => Promise<Browser>) {}

  async print(html: string): Promise<Uint8Array> {
    if (this.#isClosed) throw new Error('The service is stopping');
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => void this.#stopBrowser(), IDLE_SECONDS * 1000).unref();

    const launched = this.#runningBrowser();
    const browser = await launched;
    return withDeadline(printIn(browser, html), MAX_PRINT_SECONDS, () => {
      // A page that hangs may have hung the browser.
      if (this.#browser === launched) void this.#stopBrowser();
      return new Error(`Printing took longer than ${MAX_PRINT_SECONDS} seconds`);
    });
  }

  close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#idleTimer);
    return this.#stopBrowser();
  }

  #runningBrowser(): Promise<Browser> {
    if (this.#browser) return this.#browser;
    const launched = (this.#browser = this.launch());
    const forget = () => {
      if (this.#browser === launched) this.#browser = undefined;
    };
    launched.then((browser) => browser.once('disconnected', forget), forget);
    return launched;
  }

  async #stopBrowser(): Promise<void> {
    const launched = this.#browser;
    this.#browser = undefined;
    await launched?.then(end, () => undefined);
  }
}

async function end(browser: Browser): Promise<void> {
  await withDeadline(browser.close(), CLOSE_SECONDS, () => new Error('The browser did not close')).catch(() =>
    browser.process()?.kill('SIGKILL'),
  );
}

async function printIn(browser: Browser, html: string): Promise<Uint8Array> {
  const page = await browser.newPage();
  // Without this, a page that runs out of memory would hold its place until the deadline.
  const crashed = new Promise<never>((_, reject) => page.once('error', reject));
  const print = async () => {
    await Promise.all([page.setJavaScriptEnabled(false), page.setOfflineMode(true)]);
    await page.setContent(html, { timeout: 0 });
    return page.pdf({
      preferCSSPageSize: true,
      printBackground: true,
      outline: true,
      waitForFonts: false,
      timeout: 0,
    });
  };
  try {
    return await Promise.race([print(), crashed]);
  } finally {
    void page.close().catch(() => undefined);
  }
}
