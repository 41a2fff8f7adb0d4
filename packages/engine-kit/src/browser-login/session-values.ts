import { unescape } from 'node:querystring';
import type { Credentials } from '@sortie/contracts';
import { looksRandom, tryJson } from '@sortie/domain';
import type { Cookie } from 'tough-cookie';
import { headerOf, plainValueOf, secretsOf } from '../login/cookies.js';
import { isSecretCookie } from '../login/session-cookies.js';
import type { Seen } from './traffic.js';

export type WebStorage = NonNullable<Credentials['storage']>;

/** A browser or a tracing library sets these, and they say nothing of who is asking. */
const NEVER_THE_SESSION =
  /^(:|sec-|accept|content-|if-|trace|(cookie|host|origin|referer|user-agent|range|baggage|sentry-trace)$)|(request|correlation)-id$|idempotency/;
const NAMES_SECRET = /auth(?!or\b)|token|refresh|sess|jwt|secret|credential|passw|api.?key|[cx]srf/i;
/** Storage libraries wrap a value in these, so the key above says what it is. */
const WRAPPER_KEY = /^_*(value|val|v|data|raw|body|content|access)$/i;
const NAMES_OWNER = /\b(tenant|org|workspace|project|account|user)/;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const HEADER_VALUE = /^[ -~]+$/;
const MIN_TOKEN_LENGTH = 8;
/** The most that an engine may name as one secret. */
const MAX_TOKEN_LENGTH = 16_384;
const MAX_DEPTH = 8;

const mayBeToken = (text: string) =>
  text.length >= MIN_TOKEN_LENGTH &&
  text.length <= MAX_TOKEN_LENGTH &&
  !/\s|^https?:|^\d{4}-\d\d-\d\d|^\d{10,13}$/.test(text) &&
  looksRandom(text);

/** An id is no secret, and masking it would hide each URL that has it. */
const looksSecret = (name: string, text: string) =>
  NAMES_SECRET.test(name) || (isSecretCookie(name, text) && !UUID.test(text));

const carries = (header: string, token: string) => header.includes(token) || unescape(header).includes(token);

/** Each text within a stored value, with the key that it lies under. Apps keep JSON there, and JSON within that. */
function textsIn(key: string, value: unknown, depth = 0): [key: string, text: string][] {
  if (depth > MAX_DEPTH) return [];
  if (typeof value === 'string') {
    const inner = /^[[{"]/.test(value) ? tryJson(value) : undefined;
    return inner === undefined
      ? [[key, value.replace(/^(Bearer|Basic|Token|JWT) /i, '')]]
      : textsIn(key, inner, depth + 1);
  }
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, item]) =>
    textsIn(Array.isArray(value) || WRAPPER_KEY.test(name) ? key : name, item, depth + 1),
  );
}

/** What signs a plain client in, learnt from what the browser holds and from the requests that the app then made. */
export function sessionValuesOf(cookies: Cookie[], storage: WebStorage, seen: readonly Seen[]) {
  const stored = [storage.local, storage.session]
    .flatMap((area) => textsIn('', area))
    .filter(([, text]) => mayBeToken(text));
  const held = [...stored.map(([, text]) => text), ...cookies.map(plainValueOf).filter(mayBeToken)];

  const learnt = sessionHeadersIn(seen, held);
  const storedSecrets = stored.filter(([key, text]) => looksSecret(key, text)).map(([, text]) => text);
  const sentSecrets = Object.entries(learnt)
    .filter(([name, value]) => !NAMES_OWNER.test(name) || looksSecret(name, value))
    .flatMap(([, value]) => [
      value.replace(/^[a-z]+ +/i, ''),
      ...held.filter((token) => carries(value, token)),
    ]);

  return {
    headers: { ...learnt, ...(cookies.length > 0 && { cookie: headerOf(cookies) }) },
    secrets: [...new Set([...secretsOf(cookies), ...storedSecrets, ...sentSecrets])].filter(
      ({ length }) => length <= MAX_TOKEN_LENGTH,
    ),
  };
}

function sessionHeadersIn(seen: readonly Seen[], held: string[]): Record<string, string> {
  const accepted = seen.filter(({ status }) => status < 400);
  // The last value wins, and a read's over a write's, which may be the sign-in itself or carry a refresh token.
  const ordered = [...accepted.filter(({ isRead }) => !isRead), ...accepted.filter(({ isRead }) => isRead)];
  return Object.fromEntries(
    ordered.flatMap(({ headers, isRead }) =>
      Object.entries(headers).filter(([name, value]) => {
        if (NEVER_THE_SESSION.test(name) || !HEADER_VALUE.test(value)) return false;
        const isHeld = held.some((token) => carries(value, token));
        // A token that the app keeps only in memory shows by its header's name.
        const isNamed = NAMES_SECRET.test(name) && value.split(' ').some(mayBeToken);
        return isHeld || (isNamed && (isRead || /^Bearer /i.test(value)));
      }),
    ),
  );
}
