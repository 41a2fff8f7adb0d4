import type { BrowserRecipe, Credentials, LoginCheck } from '@sortie/contracts';
import type { Send } from '../http/send.js';
import { faultOf, requireRefusal } from '../login/check.js';
import type { OnSecret } from '../login/session.js';
import { LoginError } from '../login/visit.js';
import { candidatesIn, findCheck, isUnfinished } from './find-check.js';
import { isDeadEnd } from './forms.js';
import type { Guest } from './guest.js';
import { cookiesFor, storageOf } from './read-session.js';
import type { Screen } from './screen.js';
import { sessionValuesOf } from './session-values.js';
import type { Traffic } from './traffic.js';

interface Arrival {
  recipe: BrowserRecipe;
  screen: Screen;
  traffic: Traffic;
  guest: Guest;
  send: Send;
  onSecret: OnSecret;
}

/** How long an app gets to make a request that shows how it sends its token. */
const FIRST_CALL_MS = 2000;
const IF_SIGNED_IN = 'If it is signed in, give the login a check, or end its steps with waitFor';

/** The credentials with the session of a browser that has been through its sign-in, once that is shown to work. */
export async function takeSession(credentials: Credentials, arrival: Arrival): Promise<Credentials> {
  const { screen, traffic, onSecret } = arrival;
  await screen.waitFor(
    () => Promise.resolve(traffic.seen.some(({ isRead }) => isRead) || undefined),
    FIRST_CALL_MS,
  );
  const landing = new URL(screen.page.url());
  const cookies = await cookiesFor(screen.page, new URL(credentials.check?.url ?? landing));
  const storage = await storageOf(screen.page);
  const { headers, secrets } = sessionValuesOf(cookies, storage, traffic.seen);

  const fresh = secrets.filter((secret) => !credentials.secrets.includes(secret));
  for (const secret of fresh) await onSecret(secret);
  if (Object.keys(headers).length === 0) {
    throw new LoginError(
      'the app set no cookie, and sent no token in a header. If it is signed in, add a step that opens a page with data',
    );
  }

  const check = await prove(credentials, { headers, secrets }, arrival);
  return { ...credentials, headers, storage, check, secrets: [...credentials.secrets, ...fresh] };
}

/** Throws unless something shows that the session is worth more than a guest's. Gives its check, if it has one. */
async function prove(
  credentials: Credentials,
  { headers, secrets }: ReturnType<typeof sessionValuesOf>,
  { recipe: { username, steps }, screen, traffic, guest, send }: Arrival,
): Promise<LoginCheck | undefined> {
  if (credentials.check) {
    const { check } = credentials;
    if (Object.keys(guest.headers).length > 0) await requireRefusal(check, send, guest.headers);
    const fault = await faultOf(check, send, { url: new URL(check.url), headers });
    if (fault) throw new LoginError(fault);
    return check;
  }

  const isAwaited = steps.at(-1)?.action === 'waitFor';
  const isStopped =
    isUnfinished(new URL(screen.page.url())) || (await screen.find((view) => isDeadEnd(view) || undefined));
  if (isStopped && !isAwaited)
    throw new LoginError(`the page shows an error, or asks for something more. ${IF_SIGNED_IN}`);

  const candidates = candidatesIn(traffic.seen, { typed: credentials.secrets, issued: secrets });
  const check = await findCheck(candidates, { headers, guestHeaders: guest.headers, username }, send);
  const isShown =
    isAwaited ||
    ('authorization' in headers && !('authorization' in guest.headers)) ||
    (!guest.isOfferedSignOut && (await screen.offersSignOut()));
  if (!check && !isShown) throw new LoginError(`nothing shows that it worked. ${IF_SIGNED_IN}`);
  return check;
}
