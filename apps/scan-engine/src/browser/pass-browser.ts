import type { Credentials } from '@sortie/contracts';
import {
  BrowserStartError,
  type GuardedBrowser,
  type GuardedTab,
  launchGuardedBrowser,
  type Page,
  type PageLoss,
} from '@sortie/engine-kit/browser';
import { BrowserProblems } from './browser-problems.js';
import { guardPolicyOf, type PolicyContext } from './guard-policy.js';
import { restoreSession } from './in-page/session.js';
import { OpenPage, PageStuck } from './open-page.js';
import { Quiet } from './quiet.js';
import { Traffic } from './traffic.js';
import { withoutFragment } from './view-urls.js';

/** For all that is done with one page. Each step has a shorter limit of its own. */
const MAX_OPEN_MS = 300_000;

const LOSSES: Record<PageLoss, string> = {
  timeout: 'The page did not respond in time.',
  crash: 'The page crashed.',
  memory: 'The page took too much memory.',
  dialogs: 'The page kept opening dialogs.',
};

const NO_BROWSER: Opened<never> = { doubt: 'The scan had no browser.' };

interface Context extends PolicyContext {
  browserPath: string | undefined;
  signal: AbortSignal;
}

/** What came of opening a page. */
export interface Opened<T> {
  /** Undefined if the work did not run to its end. */
  value?: T;
  /** Why the page may have shown less than it would to a user. What it did show is true, but nothing is covered. */
  doubt?: string;
}

export interface OpenOptions {
  /** Runs in each document, before the page's own scripts. */
  script?: string;
  /** Part of a probe in the URL. No request that has it goes to an external host. */
  marker?: string;
}

/** The browser of one pass. It starts when it is first needed, and only reads, as the pass's visitor. */
export class PassBrowser {
  readonly #problems = new BrowserProblems();
  readonly #quiets = new WeakMap<Page, Quiet>();
  #browser: GuardedBrowser | undefined;
  #tab: Promise<GuardedTab | undefined> | undefined;
  #traffic = new Traffic({ isSignedIn: false });

  constructor(private readonly context: Context) {}

  get warnings() {
    return this.#problems.warnings;
  }

  /** Starts it if need be. Ask only for a page with scripts, since a scan without a browser then warns. */
  async isAvailable(): Promise<boolean> {
    return (await (this.#tab ??= this.#start())) !== undefined;
  }

  /**
   * Loads a URL, waits for quiet and lends the page to `work`, which must not use the client. Calls take turns.
   * Signed in, the work is run again if the session did not outlive it, so it leaves its effects to its result.
   */
  async open<T>(
    url: URL,
    work: (open: OpenPage) => Promise<T>,
    options: OpenOptions = {},
  ): Promise<Opened<T>> {
    const { client, scope } = this.context;
    if (!scope.allows(withoutFragment(url)))
      return { doubt: `The scan's rules keep it from ${url.pathname}.` };
    const tab = await (this.#tab ??= this.#start());
    if (!tab) return NO_BROWSER;

    const opened = await client.inSession(url, async () => {
      try {
        const { value, loss } = await tab.use((page) => this.#visit(page, url, work, options), {
          timeoutMs: MAX_OPEN_MS,
        });
        return loss ? this.#lose(url, loss) : value;
      } catch (error) {
        this.#goOnWithout(error);
        return NO_BROWSER;
      }
    });
    return opened ?? { doubt: 'No session lasted through the visit.' };
  }

  async close(): Promise<void> {
    await this.#browser?.close();
  }

  async #start(): Promise<GuardedTab | undefined> {
    const { browserPath: executablePath, signal } = this.context;
    if (!executablePath) {
      this.#problems.whyMissing = 'Install Chromium where the runner is, or set its SVC_CHROMIUM_PATH.';
      return undefined;
    }
    try {
      this.#browser = await launchGuardedBrowser({ executablePath, signal });
    } catch (error) {
      this.#goOnWithout(error);
      return undefined;
    }
    return this.#browser.openTab(guardPolicyOf(this.context, () => this.#traffic, this.#problems));
  }

  #goOnWithout(error: unknown): void {
    if (!(error instanceof BrowserStartError)) throw error;
    this.#problems.whyMissing = `Chromium did not start: ${error.message}.`;
    this.#tab = Promise.resolve(undefined);
  }

  async #visit<T>(
    page: Page,
    url: URL,
    work: (open: OpenPage) => Promise<T>,
    { script, marker }: OpenOptions,
  ): Promise<Opened<T>> {
    const { credentials } = this.context.client;
    const traffic = (this.#traffic = new Traffic({ isSignedIn: credentials !== undefined, marker }));
    const quiet = this.#quiets.get(page) ?? new Quiet(page);
    this.#quiets.set(page, quiet);
    const added = [
      credentials && (await page.evaluateOnNewDocument(restoreSession, sessionOf(credentials))),
      script === undefined ? undefined : await page.evaluateOnNewDocument(script),
    ];

    const open = new OpenPage(page, traffic, quiet);
    try {
      if (!(await open.load(url))) return { doubt: open.doubt };
      const value = await work(open);
      return { value, doubt: open.doubt };
    } catch (error) {
      if (error instanceof PageStuck) return this.#lose(url, 'timeout');
      // A page can make any call into it fail, by leaving or by replacing what the call uses.
      return { doubt: 'The page could not be read.' };
    } finally {
      // A page may save or sign out as it is left.
      traffic.phase = 'hold';
      for (const { identifier } of added.filter((each) => each !== undefined))
        page.removeScriptToEvaluateOnNewDocument(identifier).catch(() => undefined);
    }
  }

  #lose(url: URL, loss: PageLoss): Opened<never> {
    this.#problems.addLostPage(url);
    return { doubt: LOSSES[loss] };
  }
}

const sessionOf = ({ origin, headers, storage }: Credentials) => ({
  origin,
  cookies: headers.cookie?.split(/;\s*/) ?? [],
  local: storage?.local ?? {},
  session: storage?.session ?? {},
});
