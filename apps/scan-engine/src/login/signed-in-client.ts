import type { Credentials } from '@sortie/contracts';
import { certificateFaultOf, LoginError, type LoginSession } from '@sortie/engine-kit';
import {
  BATCH_SIZE,
  type ClientSettings,
  type Consequence,
  HttpClient,
  type Outcome,
  type RequestOptions,
} from '../http/client.js';
import type { Page } from '../http/page.js';
import type { Outgoing } from '../http/transport.js';
import { isSignInWall } from '../replies/answers.js';
import { deletedCookiesOf, mergedCookies } from '../replies/cookies.js';
import type { SessionSegments } from './segments.js';

/** The most pages or probes between two checks of the session, and so the most that an expiry wastes. */
const SEGMENT_SIZE = 20;

const ENDS_SESSION = { failure: { code: 'ENDS_SESSION', message: 'it ends the session' } };

/**
 * Sends the login's credentials, and hands nothing on until the session is known to have outlived the request.
 * So neither the crawl nor any check ever acts on a reply to a dead session, however silently it died.
 */
export class SignedInClient extends HttpClient {
  override readonly batchSize = SEGMENT_SIZE;
  override readonly sendsCookies: boolean;

  constructor(
    settings: ClientSettings,
    private readonly session: LoginSession,
    private readonly segments: SessionSegments,
  ) {
    super(settings);
    this.sendsCookies = session.credentials.headers.cookie !== undefined;
  }

  override get credentials(): Credentials {
    return this.session.credentials;
  }

  override isSessionEnding(): boolean {
    return this.segments.isOverdue;
  }

  override async tryGet(url: URL, options?: RequestOptions): Promise<Outcome<Page>> {
    if (!this.settings.scope.allows(url)) return super.tryGet(url, options);
    const segment = this.segments.current;
    if (!segment) return this.#getAlone(url, options);

    const outcome = await super.tryGet(url, options);
    const fault = certificateFaultOf(outcome.failure?.code);
    if (fault) throw new LoginError(fault);

    segment.paths.add(url.pathname);
    if (outcome.value) {
      segment.isAlarmed ||= this.#suggestsExpiry(outcome.value);
      this.segments.proof.note?.(outcome.value);
    }
    return outcome;
  }

  override async *inBatches<Item, Result>(
    items: readonly Item[],
    work: (item: Item) => Promise<Result | undefined>,
  ): AsyncGenerator<Result> {
    for (let from = 0; from < items.length;) {
      const next = items.slice(from, from + SEGMENT_SIZE);
      const { value: results, hasHeld } = await this.segments.run(() => this.#untilAlarmed(next, work));
      from += results.length;

      // Repeated one by one, so that the scan gets on even if sessions are short, or one of these ends them.
      for (const [index, item] of next.slice(0, results.length).entries()) {
        const result = hasHeld ? results[index] : await this.segments.runAlone(() => work(item));
        if (result !== undefined) yield result;
      }
    }
  }

  override inSession<Result>(url: URL, work: () => Promise<Result>): Promise<Result | undefined> {
    const segment = this.segments.current;
    if (!segment) return this.segments.runAlone(() => this.inSession(url, work));
    segment.paths.add(url.pathname);
    return work();
  }

  override async onceTrusted(consequence: Consequence): Promise<void> {
    if (this.segments.current) this.segments.current.consequences.push(consequence);
    else await consequence.keep?.();
  }

  protected override prepare(request: Outgoing): Outgoing {
    const { origin, allowUntrustedCertificate } = this.session.credentials;
    const needsTrust = request.url.origin === origin && !allowUntrustedCertificate;
    const authorized = this.session.authorize(request);
    // A form's token may be tied to a cookie that came with it, which is then newer than the login's.
    const cookie = request.headers.cookie && mergedCookies(authorized.headers.cookie, request.headers.cookie);
    return { ...authorized, headers: { ...authorized.headers, ...(cookie && { cookie }) }, needsTrust };
  }

  async #getAlone(url: URL, options?: RequestOptions): Promise<Outcome<Page>> {
    const outcome = await this.segments.runAlone(() => this.tryGet(url, options));
    if (!outcome && url.href === this.settings.scope.start.href)
      throw new LoginError(
        'the start page ends each session, or the app replaces its cookie with every reply',
      );
    return outcome ?? ENDS_SESSION;
  }

  async #untilAlarmed<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>): Promise<Result[]> {
    const results: Result[] = [];
    while (results.length < items.length && !this.segments.shouldEndEarly) {
      const batch = items.slice(results.length, results.length + BATCH_SIZE);
      results.push(...(await Promise.all(batch.map(work))));
    }
    return results;
  }

  #suggestsExpiry(page: Page): boolean {
    const sent = this.session.credentials.headers.cookie
      ?.split(';')
      .map((pair) => pair.split('=')[0]?.trim());
    return (
      page.status === 401 ||
      isSignInWall(page) ||
      deletedCookiesOf(page).some(({ name }) => sent?.includes(name))
    );
  }
}
