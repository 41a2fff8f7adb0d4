import { LoginError, type LoginSession, type Request, type Send, visit } from '@sortie/engine-kit';
import { type Page, toPage } from '../http/page.js';
import { isGone, isServed, isTurnedAway } from '../replies/answers.js';

/** An app that ignores the credentials has no such page, however many pages are tried. */
const MAX_CANDIDATES = 50;

/**
 * The proof for credentials that have no check: a page that is served with them and refused without. Until there
 * is one, a 404 may be a fix or only what the app says to a key that it no longer takes.
 */
export class ProofByPage implements Proof {
  isGiven = false;
  readonly #candidates = new Set<string>();
  readonly #untried: URL[] = [];
  #url: URL | undefined;

  constructor(
    private readonly session: LoginSession,
    private readonly send: Send,
    private readonly isPublic: (url: URL) => boolean,
  ) {}

  note(page: Page): void {
    const { url } = page;
    if (this.#url || this.#candidates.size === MAX_CANDIDATES || this.#candidates.has(url.href)) return;
    if (!isServed(page) || this.isPublic(url)) return;
    this.#candidates.add(url.href);
    this.#untried.push(url);
  }

  async hasHeld(): Promise<boolean> {
    const url = (this.#url ??= await this.#find());
    if (!url) return true;
    // Asked twice, since one bad reply is more often a hiccup than an expiry.
    if (!(await this.#isServed(url)) && !(await this.#isServed(url))) {
      const fault = `${url.pathname} was served with its credentials, and no longer is`;
      await this.session.renew(fault);
      if (!(await this.#isServed(url))) throw new LoginError(fault);
      return false;
    }
    this.isGiven = true;
    return true;
  }

  async #find(): Promise<URL | undefined> {
    for (const url of this.#untried.splice(0)) {
      const page = await this.#get(url, { url, headers: {} });
      if (page && (isTurnedAway(page) || isGone(page))) return url;
    }
    return undefined;
  }

  async #isServed(url: URL): Promise<boolean> {
    const page = await this.#get(url, this.session.authorize({ url, headers: {} }));
    return page !== undefined && isServed(page);
  }

  async #get(url: URL, request: Request): Promise<Page | undefined> {
    try {
      return toPage(url, await visit(this.send, request));
    } catch (error) {
      if (error instanceof LoginError) return undefined;
      throw error;
    }
  }
}

/** A way to tell that the app still takes the scan for a signed-in user. */
export interface Proof {
  /** False until the credentials have been seen to make a difference. */
  readonly isGiven: boolean;
  /** Hears of each page that was requested with the credentials. */
  note?(page: Page): void;
  /** False if the session had expired, and there is a new one. Throws a `LoginError` if it is lost. */
  hasHeld(): Promise<boolean>;
}

/** For a login with a check, which the runner has seen to fail for anonymous visitors. */
export const proofByCheck = (session: LoginSession): Proof => ({
  isGiven: true,
  async hasHeld() {
    const state = await session.confirm();
    if (state === 'lost') throw new LoginError(session.whyLost);
    return state === 'alive';
  },
});
