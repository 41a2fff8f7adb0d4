import type { Credentials, EngineJob } from '@sortie/contracts';
import { type AddressPolicy, someOf } from '@sortie/domain';
import type { Pacer, Reply } from '@sortie/engine-kit';
import {
  type BrowserPolicy,
  BrowserStartError,
  type GuardedBrowser,
  type GuardedTab,
  launchGuardedBrowser,
  type Page,
  type PageLoss,
} from '@sortie/engine-kit/browser';
import type { HttpClient, Tally } from '../http/client.js';
import type { Scope } from '../scope.js';
import { withoutCacheBusters } from './app-requests.js';
import { CodeCache, isDecoration } from './code-cache.js';
import { restoreSession } from './in-page/session.js';
import { installWatch } from './in-page/watch.js';
import { OpenPage, PageStuck } from './open-page.js';
import { Quiet } from './quiet.js';
import { isNeeded, Traffic } from './traffic.js';
import { withoutFragment } from './view-urls.js';

/** For all that is done with one page. Each step has a shorter limit of its own. */
const MAX_OPEN_MS = 300_000;
/** Bounds the memory that a site can take. */
const MAX_NAMED = 100;

const LOSSES: Record<PageLoss, string> = {
  timeout: 'The page did not respond in time.',
  crash: 'The page crashed.',
  memory: 'The page took too much memory.',
  dialogs: 'The page kept opening dialogs.',
};

const NO_BROWSER: Opened<never> = { doubt: 'The scan had no browser.' };

interface Context {
  job: EngineJob;
  scope: Scope;
  client: HttpClient;
  browserPath: string | undefined;
  addresses: AddressPolicy;
  pacer: Pacer;
  tally: Tally;
  signal: AbortSignal;
  /** Learns from a reply whether its URL acted. */
  read: (url: URL, reply: Reply) => unknown;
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
  readonly #cache = new CodeCache();
  /** Each with whether a page needed it. */
  readonly #blockedHosts = new Map<string, boolean>();
  readonly #lostPaths = new Set<string>();
  readonly #quiets = new WeakMap<Page, Quiet>();
  #browser: GuardedBrowser | undefined;
  #tab: Promise<GuardedTab | undefined> | undefined;
  #traffic = new Traffic();
  #whyMissing: string | undefined;

  constructor(private readonly context: Context) {}

  get warnings() {
    const hosts = [...this.#blockedHosts].sort(
      ([one, isNeeded], [other, isOtherNeeded]) =>
        Number(isOtherNeeded) - Number(isNeeded) || one.localeCompare(other),
    );
    return {
      no_browser:
        this.#whyMissing &&
        `The app has scripts, which were not run, so the scan missed whatever only they show. ${this.#whyMissing}`,
      external_hosts_blocked:
        hosts.length > 0 &&
        `The browser was kept from ${someOf(hosts.map(([host]) => host))}. Pages that need a script or data from there were not fully seen. Add the hosts that the app needs to the target's externalHosts.`,
      browser_pages_lost:
        this.#lostPaths.size > 0 &&
        `The browser gave up ${someOf([...this.#lostPaths])}, which hung, crashed or kept opening dialogs.`,
    };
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
      this.#whyMissing = 'Install Chromium where the runner is, or set its SVC_CHROMIUM_PATH.';
      return undefined;
    }
    try {
      this.#browser = await launchGuardedBrowser({ executablePath, signal });
    } catch (error) {
      this.#goOnWithout(error);
      return undefined;
    }
    return this.#browser.openTab(this.#policy());
  }

  #goOnWithout(error: unknown): void {
    if (!(error instanceof BrowserStartError)) throw error;
    this.#whyMissing = `Chromium did not start: ${error.message}.`;
    this.#tab = Promise.resolve(undefined);
  }

  async #visit<T>(
    page: Page,
    url: URL,
    work: (open: OpenPage) => Promise<T>,
    { script, marker }: OpenOptions,
  ): Promise<Opened<T>> {
    const traffic = (this.#traffic = new Traffic(marker));
    const quiet = this.#quiets.get(page) ?? new Quiet(page);
    this.#quiets.set(page, quiet);
    const { credentials } = this.context.client;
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
      // What it sends as it is left is nobody's to act on.
      traffic.phase = 'hold';
      for (const { identifier } of added.filter((each) => each !== undefined))
        page.removeScriptToEvaluateOnNewDocument(identifier).catch(() => undefined);
    }
  }

  #lose(url: URL, loss: PageLoss): Opened<never> {
    if (this.#lostPaths.size < MAX_NAMED) this.#lostPaths.add(url.pathname);
    return { doubt: LOSSES[loss] };
  }

  #policy(): BrowserPolicy {
    const { job, scope, client, addresses, pacer, tally, read } = this.context;
    const { credentials } = client;
    return {
      origin: scope.start.origin,
      addresses,
      pacer,
      allowUntrustedCertificate: credentials?.allowUntrustedCertificate ?? true,
      excludePaths: job.rules.excludePaths,
      externalHosts: [...(job.rules.externalHosts ?? []), ...(job.credentials?.externalHosts ?? [])],
      credentials: () => client.credentials,
      allows: (request) => (request.isExternal || scope.allows(request.url)) && this.#traffic.allows(request),
      answer: (request) => {
        if (isDecoration(request)) this.#traffic.add(request);
        return this.#cache.answer(request);
      },
      onRequest: () => {
        tally.sent++;
      },
      onReply: (request, reply) => {
        this.#cache.add(request, reply);
        this.#traffic.addReply(request, reply);
        if (!request.isExternal && request.method === 'GET') read(withoutCacheBusters(request.url), reply);
      },
      onFailure: (request, _, isAbandoned) => {
        if (isAbandoned) this.#traffic.add(request);
        else this.#traffic.addFailure(request);
      },
      onRefusal: (request, refusal) => {
        this.#traffic.addRefusal(request, refusal);
        const { host } = request.url;
        const isBlocked = request.isExternal && refusal !== 'write' && refusal !== 'scope';
        if (isBlocked && this.#blockedHosts.size < MAX_NAMED)
          this.#blockedHosts.set(host, this.#blockedHosts.get(host) === true || isNeeded(request));
      },
      onPopup: (url) => {
        const isExternal = url.origin !== scope.start.origin;
        this.#traffic.add({
          method: 'GET',
          url,
          headers: {},
          body: Buffer.alloc(0),
          kind: 'document',
          isExternal,
        });
      },
      prepare: (page) => page.evaluateOnNewDocument(installWatch),
    };
  }
}

const sessionOf = ({ origin, headers, storage }: Credentials) => ({
  origin,
  cookies: headers.cookie?.split(/;\s*/) ?? [],
  local: storage?.local ?? {},
  session: storage?.session ?? {},
});
