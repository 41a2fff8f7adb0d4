import type { BrowserRecipe, Credentials } from '@sortie/contracts';
import type { Send } from '../http/send.js';
import { faultOf } from '../login/check.js';
import type { OnSecret } from '../login/session.js';
import { LoginError } from '../login/visit.js';
import { candidatesIn, findCheck } from './find-check.js';
import { offersSignOut } from './forms.js';
import { cookiesFor, storageOf } from './read-session.js';
import type { Screen } from './screen.js';
import { sessionValuesOf } from './session-values.js';
import type { Traffic } from './traffic.js';

interface Arrival {
  recipe: BrowserRecipe;
  screen: Screen;
  traffic: Traffic;
  send: Send;
  onSecret: OnSecret;
}

/** How long an app gets to make a request that shows how it sends its token. */
const FIRST_CALL_MS = 2000;

/** The credentials with the session of a browser that has been through its sign-in, once that is shown to work. */
export async function takeSession(credentials: Credentials, arrival: Arrival): Promise<Credentials> {
  const { recipe, screen, traffic, send, onSecret } = arrival;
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

  const { username, steps } = recipe;
  const check =
    credentials.check ?? (await findCheck(candidatesIn(traffic.seen, secrets), { headers, username }, send));
  if (check) {
    const fault = await faultOf(check, send, { url: new URL(check.url), headers });
    if (fault) throw new LoginError(fault);
  } else if (!(
    steps.at(-1)?.action === 'waitFor' ||
    sendsToken(headers) ||
    (await screen.find((view) => offersSignOut(view) || undefined))
  )) {
    throw new LoginError(
      'nothing shows that it worked. If it did, give the login a check, or end its steps with waitFor',
    );
  }
  return { ...credentials, headers, storage, check, secrets: [...credentials.secrets, ...fresh] };
}

/** Unlike a cookie or a CSRF token, this is not something that every visitor has. */
const sendsToken = (headers: Record<string, string>): boolean => 'authorization' in headers;
