import type { Page } from '@sortie/engine-kit/browser';
import type { Quiet } from './quiet.js';
import type { Traffic } from './traffic.js';

/** How long a page may keep loading things, at first and after a click. */
const MAX_LOADING_MS = 15_000;
const MAX_BUSY_MS = 3000;
/** A page that takes this much longer over a step is looping. */
const GRACE_MS = 10_000;

export class PageStuck extends Error {
  override readonly name = 'PageStuck';
}

/** The page that the pass's browser has open. */
export class OpenPage {
  #doubt: string | undefined;

  constructor(
    readonly page: Page,
    readonly traffic: Traffic,
    private readonly quiet: Quiet,
  ) {}

  get doubt(): string | undefined {
    return this.traffic.lack ?? this.#doubt;
  }

  /** Loads a URL afresh, even if only its fragment differs, and waits for quiet. From then on the page cannot leave. */
  async load(url: URL): Promise<boolean> {
    const { page, traffic } = this;
    if (page.url() !== 'about:blank') await this.step(() => page.goto('about:blank'));
    this.quiet.forget();
    traffic.phase = 'load';
    const go = () => page.goto(url.href, { waitUntil: 'domcontentloaded' }).catch(() => undefined);
    const response = await this.step(go, MAX_LOADING_MS);
    const status = response?.status() ?? 0;
    if (status >= 400) this.#doubt ??= `The page answered ${status}.`;
    if (response === undefined) this.#doubt ??= 'The page did not load.';
    else if (!(await this.settle(MAX_LOADING_MS))) this.#doubt ??= 'The page did not finish loading.';
    traffic.phase = 'stay';
    // A listed host's page is neither clicked nor judged.
    const isElsewhere = URL.parse(page.url())?.origin !== url.origin;
    if (isElsewhere) this.#doubt ??= 'The page led to another site.';
    return response !== undefined && !isElsewhere;
  }

  /** Waits until the page has nothing under way, and says whether it came to that. */
  settle(maxMs = MAX_BUSY_MS): Promise<boolean> {
    return this.step(() => this.quiet.wait(maxMs), maxMs);
  }

  /** For a call into the page, which would wait for ever if the page looped. */
  async step<T>(call: () => Promise<T>, expectedMs = 0): Promise<T> {
    let timer: NodeJS.Timeout | undefined;
    const stuck = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new PageStuck()), expectedMs + GRACE_MS).unref();
    });
    try {
      return await Promise.race([call(), stuck]);
    } finally {
      clearTimeout(timer);
    }
  }
}
