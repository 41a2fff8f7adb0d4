import type { Credentials } from '@sortie/contracts';
import type { GuardedTab } from '../browser/index.js';
import { cookiesFor, storageOf } from './read-session.js';
import { Screen } from './screen.js';
import { sessionValuesOf } from './session-values.js';
import type { Traffic } from './traffic.js';

/** What the app gives to anybody who opens its first page. None of it shows that a sign-in worked. */
export interface Guest {
  headers: Record<string, string>;
  isOfferedSignOut: boolean;
}

export const NO_GUEST: Guest = { headers: {}, isOfferedSignOut: false };

/**
 * Takes a tab of its own, since many apps keep a visitor's cookie as the session once they sign in.
 * Gives nothing if the page was lost.
 */
export async function visitAsGuest(
  url: string,
  credentials: Credentials,
  { tab, traffic }: { tab: GuardedTab; traffic: Traffic },
  timeoutMs: number,
): Promise<Guest | undefined> {
  const { value } = await tab.use(
    async (page) => {
      const screen = new Screen(page, tab, credentials);
      await screen.open(url);
      await screen.settle();
      const cookies = await cookiesFor(page, new URL(credentials.check?.url ?? credentials.origin));
      const storage = screen.isAtTarget ? await storageOf(page) : { local: {}, session: {} };
      return {
        headers: sessionValuesOf(cookies, storage, traffic.seen).headers,
        isOfferedSignOut: await screen.offersSignOut(),
      };
    },
    { timeoutMs },
  );
  return value;
}
