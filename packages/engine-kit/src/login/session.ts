import type { BrowserRecipe, Credentials } from '@sortie/contracts';
import type { Request, Send } from '../http/send.js';
import { faultOf, requireRefusal } from './check.js';
import { signIn } from './sign-in.js';
import { LoginError } from './visit.js';

/**
 * `alive`: the check passes, so the session has held since it began. `renewed`: it had expired at some point since
 * the last check, and there is a new one. `lost`: it has expired for good.
 */
export type SessionState = 'alive' | 'renewed' | 'lost';

/** An app that drops every session at once must not be sent the password for ever. */
export const MAX_RENEWALS = 100;

export type OnSecret = (value: string) => void | Promise<void>;

/** Gives the credentials with a new session. */
export type BrowserSignIn = (
  recipe: BrowserRecipe,
  credentials: Credentials,
  session: { send: Send; onSecret: OnSecret },
) => Promise<Credentials>;

/** One login to one origin, from the first sign-in until it is lost. */
export class LoginSession {
  #credentials: Credentials;
  #renewals = 0;
  #confirming: Promise<SessionState> | undefined;
  #renewing: Promise<void> | undefined;
  #whyLost: string | undefined;

  /** `onSecret` hears of each value that the app hands out, before any request carries it. */
  constructor(
    credentials: Credentials,
    private readonly send: Send,
    private readonly onSecret: OnSecret,
    private readonly signInByBrowser?: BrowserSignIn,
  ) {
    this.#credentials = credentials;
  }

  /** With the headers of the current session. */
  get credentials(): Credentials {
    return this.#credentials;
  }

  /** The end of a sentence, once the session is lost. */
  get whyLost(): string | undefined {
    return this.#whyLost;
  }

  /** The request with the credentials added, provided that it goes to their origin. */
  authorize<Sent extends Request>(request: Sent): Sent {
    const { origin, headers, query } = this.#credentials;
    if (request.url.origin !== origin) return request;
    return {
      ...request,
      url: withParameters(request.url, query),
      headers: { ...request.headers, ...headers },
    };
  }

  /** Signs in if the login needs it, and proves that it works. Throws a `LoginError` if it does not. */
  async open(): Promise<void> {
    const { check } = this.#credentials;
    if (check) await requireRefusal(check, this.send, {});
    await this.#start();
  }

  /** Signs in again, whatever the state of the session. If that fails it says so, and keeps the old one. */
  async refresh(): Promise<boolean> {
    const { headers, storage } = this.#credentials;
    try {
      await this.#start();
      return true;
    } catch (error) {
      if (!(error instanceof LoginError)) throw error;
      this.#credentials = { ...this.#credentials, headers, storage };
      return false;
    }
  }

  /**
   * Replaces a session that has expired. Throws a `LoginError` if it cannot: with `fault`, if the login has no way to.
   * Callers that ask together share one sign-in, and none follows one that failed, which could lock the account.
   */
  renew(fault: string): Promise<void> {
    return (this.#renewing ??= this.#renew(fault).then(() => (this.#renewing = undefined)));
  }

  async #renew(fault: string): Promise<void> {
    const { signIn, browserSignIn } = this.#credentials;
    if (!signIn && !browserSignIn) throw new LoginError(fault);
    if (++this.#renewals > MAX_RENEWALS) throw new LoginError(`it expired more than ${MAX_RENEWALS} times`);
    await this.#start();
  }

  /** Runs the check, and signs in again if it fails. Callers that ask together share one answer. */
  confirm(): Promise<SessionState> {
    return (this.#confirming ??= this.#confirm().finally(() => (this.#confirming = undefined)));
  }

  async #confirm(): Promise<SessionState> {
    if (this.#whyLost) return 'lost';
    try {
      // Asked twice, since one bad reply is more often a hiccup than an expiry.
      const fault = (await this.#fault()) && (await this.#fault());
      if (!fault) return 'alive';
      await this.renew(fault);
      return 'renewed';
    } catch (error) {
      if (!(error instanceof LoginError)) throw error;
      this.#whyLost = error.message;
      return 'lost';
    }
  }

  async #start(): Promise<void> {
    const { signIn: recipe, browserSignIn } = this.#credentials;
    if (browserSignIn) {
      if (!this.signInByBrowser) throw new LoginError('signing in takes a browser, and this engine has none');
      const { send, onSecret } = this;
      this.#credentials = await this.signInByBrowser(browserSignIn, this.#credentials, { send, onSecret });
    } else if (recipe) {
      const { headers, secrets } = await signIn(recipe, this.send, this.#credentials.check?.url);
      for (const secret of secrets) await this.onSecret(secret);
      this.#credentials = {
        ...this.#credentials,
        headers,
        secrets: [...this.#credentials.secrets, ...secrets],
      };
    }
    const fault = await this.#fault();
    if (fault) throw new LoginError(fault);
  }

  async #fault(): Promise<string | undefined> {
    const { check } = this.#credentials;
    if (!check) return undefined;
    try {
      return await faultOf(check, this.send, this.authorize({ url: new URL(check.url), headers: {} }));
    } catch (error) {
      if (error instanceof LoginError) return error.message;
      throw error;
    }
  }
}

/** The other parameters keep their spelling, which `searchParams` would rewrite. */
export function withParameters(url: URL, parameters: Record<string, string>): URL {
  const added = new URLSearchParams(parameters);
  if (added.size === 0) return url;
  const isReplaced = (pair: string) => [...new URLSearchParams(pair).keys()].some((name) => added.has(name));
  const kept = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair !== '' && !isReplaced(pair));
  const changed = new URL(url);
  changed.search = [...kept, added.toString()].join('&');
  return changed;
}
