import type { Reply, Send } from '@sortie/engine-kit';
import type { SignIn } from '../checks/check.js';
import { judgeCookies } from '../checks/cookie-flags.js';
import { toPage } from '../http/page.js';
import type { Verdict } from '../verdicts/verdict.js';

/** Judges the cookies that a sign-in sets, which no GET would show. */
export class SignInCookies implements SignIn {
  verdicts: Verdict[] = [];
  #reply: Reply | undefined;

  constructor(readonly url: URL) {}

  watching(send: Send): Send {
    return async (request) => {
      const reply = await send(request);
      if (request.body !== undefined) this.#reply = reply;
      return reply;
    };
  }

  /** For a sign-in that is known to have worked, wherever its reply leads. */
  judge(): Verdict[] {
    const cookies = this.#reply?.headers.getSetCookie() ?? [];
    const headers = new Headers(cookies.map((cookie) => ['set-cookie', cookie]));
    const page = toPage(this.url, { status: 200, headers, body: Buffer.alloc(0), isWhole: true });
    const reproduction = [`Read the Set-Cookie header of the reply to the sign-in, at ${this.url.href}.`];

    this.verdicts = judgeCookies(page).map((verdict) => ({
      ...verdict,
      sightings: verdict.sightings.map((sighting) => ({ ...sighting, reproduction })),
    }));
    return this.verdicts;
  }
}
