import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { Visit } from '../route.js';
import { keyOf, sessionOf } from './credentials.js';

/** What a members' page answers to anybody else: a 302 to the login, a 200 for guests, a 401 or a 404. */
export type AnonymousStyle = 'redirect' | 'silent' | 'unauthorized' | 'not-found';

export interface Expiry {
  /** How many more requests are still accepted as a member's. By default, none. */
  afterRequests?: number;
  style?: AnonymousStyle;
}

export interface LoggedRequest {
  method: string;
  path: string;
  /** The path with its query. */
  target: string;
  headers: IncomingHttpHeaders;
  isMember: boolean;
}

/** Who is signed in to the members' area, with the switches and records that tests need. */
export class Members {
  /** Every request to the demo, in order. */
  readonly requests: LoggedRequest[] = [];
  /** Every session's cookie or token that was handed out, in order. */
  readonly issued: string[] = [];
  anonymousStyle: AnonymousStyle = 'redirect';
  readonly #sessions = new Set<string>();
  #acceptsKeys = true;
  #acceptsSignIns = true;
  #pending: { requestsLeft: number; expire: () => void } | undefined;

  /** Ends the sessions of both logins, once. */
  expireSessions(expiry: Expiry = {}): void {
    this.#schedule(expiry, () => this.#sessions.clear());
  }

  /** Stops accepting the credentials that need no sign-in. */
  revokeKeys(expiry: Expiry = {}): void {
    this.#schedule(expiry, () => (this.#acceptsKeys = false));
  }

  refuseSignIns(): void {
    this.#acceptsSignIns = false;
  }

  /** Logs a request, and returns the credential that makes it a member's, if any. */
  admit(visit: Visit): string | undefined {
    if (this.#pending?.requestsLeft === 0) this.#expireNow();
    const session = sessionOf(visit) ?? '';
    const key = this.#acceptsKeys ? keyOf(visit) : undefined;
    const credential = this.#sessions.has(session) ? session : key;
    if (credential && this.#pending) this.#pending.requestsLeft--;

    const { method, headers, url } = visit;
    const target = url.pathname + url.search;
    this.requests.push({ method, path: url.pathname, target, headers, isMember: credential !== undefined });
    return credential;
  }

  /** A new session, unless sign-ins are refused. */
  signIn(): string | undefined {
    if (!this.#acceptsSignIns) return undefined;
    const session = `s1+${randomBytes(18).toString('hex')}/&=`;
    this.#sessions.add(session);
    this.issued.push(session);
    return session;
  }

  signOut(session: string): void {
    this.#sessions.delete(session);
  }

  #schedule({ afterRequests = 0, style = this.anonymousStyle }: Expiry, expire: () => void): void {
    this.anonymousStyle = style;
    this.#pending = { requestsLeft: afterRequests, expire };
    if (afterRequests === 0) this.#expireNow();
  }

  #expireNow(): void {
    this.#pending?.expire();
    this.#pending = undefined;
  }
}
