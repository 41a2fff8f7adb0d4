import type { Credentials } from '@sortie/contracts';
import { KnownSecrets, looksRandom } from '@sortie/domain';
import type { Reply } from '@sortie/guarded-http';
import { DEFAULT_HEADERS } from '../http/send.js';
import { withParameters } from '../login/session.js';
import { headersToSend } from '../proxy/headers.js';
import type { BrowserPolicy, BrowserRequest } from './policy.js';

const MAX_REMEMBERED_COOKIES = 1000;

/** What goes on the wire. */
export interface Leaving {
  url: URL;
  headers: Record<string, string>;
}

/** Gives the credentials to the target, and keeps them from every other host. */
export class CredentialKeeper {
  /** A browser sends cookies to every port of a host, and often to a whole domain. */
  readonly #targetCookies = new Set<string>();
  readonly #secrets: KnownSecrets;
  #known: Credentials | undefined;

  constructor(private readonly policy: BrowserPolicy) {
    this.#secrets = new KnownSecrets([], policy.origin);
  }

  outgoing(request: BrowserRequest): Leaving {
    const given = this.policy.credentials?.();
    const credentials = given?.origin === request.url.origin && !request.isExternal ? given : undefined;
    const own = request.isExternal ? this.#externalHeadersOf(request) : request.headers;
    // The guard judged the URL, so that alone chooses the site.
    const named = { ...own, host: request.url.host, 'user-agent': DEFAULT_HEADERS['user-agent'] };
    return {
      url: withParameters(request.url, credentials?.query ?? {}),
      headers: headersToSend(named, credentials),
    };
  }

  /** Whether a page has put a credential into a request for an external host. */
  wouldLeak(request: BrowserRequest): boolean {
    const credentials = this.policy.credentials?.();
    if (!request.isExternal || !credentials) return false;
    // A password such as `admin` turns up in URLs by chance.
    if (credentials !== this.#known)
      for (const secret of credentials.secrets.filter(looksRandom)) this.#secrets.add(secret);
    this.#known = credentials;
    const texts = [
      request.url.href,
      request.body.toString(),
      ...Object.values(this.outgoing(request).headers),
    ];
    return texts.some((text) => this.#secrets.mask(text) !== text);
  }

  note({ isExternal }: BrowserRequest, { headers }: Reply): void {
    if (isExternal || !this.policy.isSignIn) return;
    for (const line of headers.getSetCookie()) {
      if (this.#targetCookies.size < MAX_REMEMBERED_COOKIES)
        this.#targetCookies.add(line.replace(/;.*/s, '').trim());
    }
  }

  #externalHeadersOf({ headers }: BrowserRequest): Record<string, string> {
    const { cookie = '', ...others } = headers;
    if (this.policy.isSignIn) {
      const kept = cookie.split('; ').filter((pair) => pair !== '' && !this.#targetCookies.has(pair));
      return { ...others, ...(kept.length > 0 && { cookie: kept.join('; ') }) };
    }
    const names = ['authorization', ...Object.keys(this.policy.credentials?.()?.headers ?? {})];
    return Object.fromEntries(Object.entries(others).filter(([name]) => !names.includes(name)));
  }
}
