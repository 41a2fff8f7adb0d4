import type { Credentials } from '@sortie/contracts';
import { KnownSecrets, looksRandom } from '@sortie/domain';
import type { Reply } from '@sortie/guarded-http';
import { DEFAULT_HEADERS } from '../http/send.js';
import { withParameters } from '../login/session.js';
import { headersToSend } from '../proxy/headers.js';
import type { BrowserPolicy, BrowserRequest } from './policy.js';

const MAX_REMEMBERED_COOKIES = 1000;

export interface WireRequest {
  url: URL;
  headers: Record<string, string>;
}

/** Gives the credentials to the target, and keeps them from every other host. */
export class CredentialFilter {
  /** Who set each `name=value`. A browser sends cookies to every port of a host, and often to a whole domain. */
  readonly #cookieSources = new Map<string, 'target' | 'external'>();
  readonly #secrets: KnownSecrets;
  #known: Credentials | undefined;

  constructor(private readonly policy: BrowserPolicy) {
    this.#secrets = new KnownSecrets([], policy.origin);
  }

  outgoing(request: BrowserRequest): WireRequest {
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

  noteCookies({ isExternal }: BrowserRequest, { headers }: Reply): void {
    if (!this.policy.isSignIn) return;
    for (const line of headers.getSetCookie()) {
      const pair = line.replace(/;.*/s, '').replace(/\s*=\s*/, '=');
      if (this.#cookieSources.size < MAX_REMEMBERED_COOKIES)
        this.#cookieSources.set(pair.trim(), isExternal ? 'external' : 'target');
    }
  }

  #externalHeadersOf({ url, headers }: BrowserRequest): Record<string, string> {
    const { cookie = '', referer = '', ...rest } = headers;
    const from = URL.parse(referer)?.origin;
    // A page's path and query may hold a key, whatever its referrer policy says.
    const others = { ...rest, ...(from && { referer: from === this.policy.origin ? `${from}/` : referer }) };
    if (this.policy.isSignIn) {
      const kept = cookie.split('; ').filter((pair) => pair !== '' && this.#isCookieOf(url, pair));
      return { ...others, ...(kept.length > 0 && { cookie: kept.join('; ') }) };
    }
    const names = ['authorization', ...Object.keys(this.policy.credentials?.()?.headers ?? {})];
    return Object.fromEntries(Object.entries(others).filter(([name]) => !names.includes(name)));
  }

  /** A cookie that no reply set came from a script, which on the target's own host may be the target's. */
  #isCookieOf({ hostname }: URL, pair: string): boolean {
    const source = this.#cookieSources.get(pair);
    return source ? source === 'external' : hostname !== new URL(this.policy.origin).hostname;
  }
}
