import type { LoginCheck } from '@sortie/contracts';
import { KnownSecrets } from '@sortie/domain';
import type { Reply } from '@sortie/guarded-http';
import type { Send } from '../http/send.js';
import { LoginError, visit } from '../login/visit.js';
import { ENDS_SESSION, namesChange, wordsOf } from '../words.js';
import { wordsIn } from './forms.js';
import type { Seen } from './traffic.js';

const MAX_CANDIDATES = 12;
/** Asking again for a step of the sign-in may end the session that it gave. */
const PART_OF_SIGN_IN = /\b((log|sign) ?(in|on|up)|callback|authori[sz]e|sso|saml|refresh|token|verify)\b/;
/** A sign-in that has not worked yet may have a session of its own, which only such a page takes. */
const UNFINISHED =
  /\b(error|fail(ed|ure)?|denied|forbidden|unauthori[sz]ed|locked|lockout|suspended|expired|consent|terms|mfa|t?otp|two ?factor|challenge|change password|password change)\b/;
const ONE_TIME_PARAMETER = /[?&](code|state|ticket|\w*token)=/i;
const ABOUT_THE_USER = /\b(me|whoami|user|account|profile|session|settings)\b/;
const SIGN_OUT_TEXT = /(?<=>\s{0,200})(log|sign) ?(out|off)(?=\s*<)/i;
const REFUSALS = [301, 302, 303, 307, 308, 401, 403, 404];

export const isUnfinished = ({ pathname, hash }: URL): boolean =>
  UNFINISHED.test(wordsIn([pathname, hash.replace(/\?.*/, '')]));

/** The pages that the app itself has asked for since the sign-in, and that are harmless to ask for again. */
export function candidatesIn(seen: readonly Seen[], secrets: Record<'typed' | 'issued', string[]>): URL[] {
  // A form without a method puts the password in the query, and a URL with a session's value ends with the session.
  const [typed, issued] = [new KnownSecrets(secrets.typed), new KnownSecrets(secrets.issued)];
  const urls = seen
    .filter(({ method, status }) => method === 'GET' && status >= 200 && status < 300)
    .filter(({ url }) => !ONE_TIME_PARAMETER.test(url.search) && !isUnfinished(url))
    .filter(({ url }) => typed.mask(url.search) === url.search && issued.mask(url.href) === url.href)
    .map(({ url }) => withoutTimestamp(url))
    .filter((url) => {
      const words = wordsOf(url.pathname + url.search);
      return !PART_OF_SIGN_IN.test(words) && !ENDS_SESSION.test(words) && !namesChange(words);
    });
  const distinct = [...new Map(urls.map((url) => [url.pathname, url])).values()];
  const rank = ({ pathname, search }: URL) =>
    (ABOUT_THE_USER.test(wordsOf(pathname)) ? 0 : 2) + (search ? 1 : 0);
  return distinct.sort((a, b) => rank(a) - rank(b)).slice(0, MAX_CANDIDATES);
}

function withoutTimestamp({ origin, pathname, search }: URL): URL {
  const kept = search
    .slice(1)
    .split('&')
    .filter((pair) => pair !== '' && !/=\d{10,}$/.test(pair));
  return new URL(origin + pathname + (kept.length > 0 ? `?${kept.join('&')}` : ''));
}

interface Comparison {
  headers: Record<string, string>;
  /** Those of a visitor who has not signed in. */
  guestHeaders: Record<string, string>;
  username: string | undefined;
}

/** A page that is refused without the session. Failing that, one that says something only with it. */
export async function findCheck(
  candidates: URL[],
  { headers, guestHeaders, username }: Comparison,
  send: Send,
): Promise<LoginCheck | undefined> {
  let byText: LoginCheck | undefined;
  for (const url of candidates) {
    const signedIn = await tryVisit(send, url, headers);
    const anonymous = signedIn && isServed(signedIn) && (await tryVisit(send, url, guestHeaders));
    if (!anonymous) continue;
    if (REFUSALS.includes(anonymous.status)) return { url: url.href };
    if (!isServed(anonymous)) continue;

    // A page that refuses a password may well repeat the name, but not as a value in JSON.
    const texts = [
      SIGN_OUT_TEXT.exec(signedIn.body.toString())?.[0],
      username && `:${JSON.stringify(username)}`,
    ];
    const contains = texts.find(
      (text) => text && signedIn.body.includes(text) && !anonymous.body.includes(text),
    );
    if (contains) byText ??= { url: url.href, contains };
  }
  return byText;
}

const isServed = ({ status }: Reply) => status >= 200 && status < 300;

async function tryVisit(send: Send, url: URL, headers: Record<string, string>): Promise<Reply | undefined> {
  try {
    return await visit(send, { url, headers });
  } catch (error) {
    if (error instanceof LoginError) return undefined;
    throw error;
  }
}
