import { LoginError, type LoginSession } from '@sortie/engine-kit';
import type { Page } from '../http/page.js';

/** A way to tell that the app still takes the scan for a signed-in user. */
export interface Proof {
  /** False until the credentials have been seen to make a difference. */
  readonly isGiven: boolean;
  /** Hears of each page that was requested with the credentials. */
  note?(page: Page): void;
  /** False if the session had expired, and there is a new one. Throws a `LoginError` if it is lost. */
  hasHeld(): Promise<boolean>;
}

/** For a login with a check, which the runner has seen to fail for anonymous visitors. */
export const proofByCheck = (session: LoginSession): Proof => ({
  isGiven: true,
  async hasHeld() {
    const state = await session.confirm();
    if (state === 'lost') throw new LoginError(session.whyLost);
    return state === 'alive';
  },
});
