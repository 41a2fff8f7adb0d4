import type { BrowserRecipe, Credentials } from '@sortie/contracts';
import { KnownSecrets, messageOf } from '@sortie/domain';
import {
  type BrowserRequest,
  BrowserStartError,
  type GuardedBrowser,
  type GuardedTab,
  launchGuardedBrowser,
  type PageLoss,
} from '../browser/index.js';
import { methodsOf } from '../http/reads.js';
import type { SendRules } from '../http/send.js';
import type { BrowserSignIn } from '../login/session.js';
import { LoginError } from '../login/visit.js';
import { namesChange, wordsOf } from '../words.js';
import { type Guest, NO_GUEST, visitAsGuest } from './guest.js';
import { Screen } from './screen.js';
import { screenshotOf } from './screenshot.js';
import { takeSession } from './take-session.js';
import { pathOf, Traffic } from './traffic.js';
import { Walk } from './walk.js';

export interface BrowserLoginSettings extends Pick<
  SendRules,
  'addresses' | 'excludePaths' | 'pacer' | 'signal'
> {
  executablePath: string | undefined;
  /** Who is signing in, for the message if there is no browser. */
  where: 'runner' | 'engine';
  /** Hears of each request that the browser sends. */
  onRequest?: () => void;
  /** Gets a PNG of the page on which a sign-in failed. */
  onScreenshot?: (png: Uint8Array) => void;
}

interface OpenTab {
  tab: GuardedTab;
  traffic: Traffic;
}

const TIMEOUT_MINUTES = 5;
const TIMEOUT_MS = TIMEOUT_MINUTES * 60_000;

const NO_BROWSER = {
  runner:
    'the runner has none. Install Chromium beside it or set SVC_CHROMIUM_PATH, and leave SVC_RUNNER_BROWSER on',
  engine:
    'the engine has none to renew the session with. Its image needs Chromium, named by SVC_CHROMIUM_PATH',
};

const LOSSES: Record<PageLoss, string> = {
  timeout: `it took over ${TIMEOUT_MINUTES} minutes`,
  crash: 'the page crashed',
  memory: 'the page took too much memory',
  dialogs: 'the page opened too many dialogs',
};

/** Signs in with a browser that lives for just that long. */
export const browserSignInOf =
  (settings: BrowserLoginSettings): BrowserSignIn =>
  async (...request) => {
    const browser = await launch(settings);
    try {
      return await signInWith(browser, settings)(...request);
    } catch (error) {
      throw asLoginError(error, settings);
    } finally {
      await browser.close();
    }
  };

export const signInWith =
  (browser: GuardedBrowser, settings: BrowserLoginSettings): BrowserSignIn =>
  async (recipe, credentials, session) => {
    const inNewTab = async <Result>(work: (opened: OpenTab) => Promise<Result>) => {
      const opened = await openTab(browser, credentials, settings);
      return work(opened).finally(() => opened.tab.close());
    };
    // If that page fails, so does the sign-in, which can say more of why.
    const guest = needsGuest(recipe, credentials)
      ? await inNewTab((opened) => visitAsGuest(recipe.url, credentials, opened, TIMEOUT_MS)).catch(
          () => undefined,
        )
      : NO_GUEST;
    return inNewTab((opened) => signIn(recipe, credentials, { ...settings, ...session, ...opened, guest }));
  };

/** Not to renew a session whose check is proven, nor if nothing is typed: then the URL may sign a guest in too. */
function needsGuest({ password, steps }: BrowserRecipe, { check, headers }: Credentials): boolean {
  const isCheckProven = check !== undefined && Object.keys(headers).length > 0;
  return !isCheckProven && (password !== undefined || steps.some(({ action }) => action === 'fill'));
}

async function openTab(browser: GuardedBrowser, credentials: Credentials, settings: BrowserLoginSettings) {
  const traffic = new Traffic();
  const { origin, externalHosts, allowUntrustedCertificate } = credentials;
  const { addresses, excludePaths, pacer, onRequest } = settings;
  const tab = await browser.openTab({
    ...{ origin, externalHosts, allowUntrustedCertificate, addresses, excludePaths, pacer },
    ...traffic.listeners,
    onRequest: (request) => {
      onRequest?.();
      traffic.listeners.onRequest(request);
    },
    isSignIn: true,
    allowsWrite: mayBeSignIn,
  });
  return { tab, traffic };
}

async function launch({ executablePath, where, signal }: BrowserLoginSettings) {
  if (!executablePath) throw new LoginError(`signing in takes a browser, and ${NO_BROWSER[where]}`);
  return launchGuardedBrowser({ executablePath, signal }).catch((error: unknown) => {
    throw asLoginError(error, { where });
  });
}

const asLoginError = (error: unknown, { where }: Pick<BrowserLoginSettings, 'where'>): unknown =>
  error instanceof BrowserStartError
    ? new LoginError(`the ${where}'s browser did not start (${error.message})`)
    : error;

/** Nothing tells which of a page's writes sign in, but these do not. */
const mayBeSignIn = ({ method, url, headers }: BrowserRequest): boolean =>
  !methodsOf({ method, url, headers }).includes('DELETE') && !namesChange(wordsOf(url.pathname));

type Surroundings = BrowserLoginSettings &
  Parameters<BrowserSignIn>[2] &
  OpenTab & { guest: Guest | undefined };

async function signIn(recipe: BrowserRecipe, credentials: Credentials, surroundings: Surroundings) {
  const { tab, traffic, guest, send, signal, onScreenshot } = surroundings;
  const secrets = new KnownSecrets(credentials.secrets, credentials.origin);
  const onSecret = (value: string) => {
    secrets.add(value);
    return surroundings.onSecret(value);
  };
  const walk = new Walk(recipe, traffic, signal);
  const failure = (reason: string, url?: URL | null) => {
    const place = url?.host ? ` at ${url.origin === credentials.origin ? '' : url.host}${pathOf(url)}` : '';
    for (const code of walk.codes) secrets.add(code);
    const message = [`${walk.step}${place}: ${reason}`, ...traffic.obstacles].join('. Also, ');
    return new LoginError(secrets.mask(message));
  };

  const { value, loss } = await tab.use(
    async (page) => {
      const screen = new Screen(page, tab, credentials);
      try {
        await walk.through(screen);
        walk.step = 'confirming the session';
        if (!guest) throw new LoginError('the first page did not load for a visitor who is not signed in');
        return await takeSession(credentials, { recipe, screen, traffic, guest, send, onSecret });
      } catch (error) {
        signal.throwIfAborted();
        const front = await screen.front();
        const fault = failure(messageOf(error), URL.parse(front.url()));
        // A page that cannot be rid of its secrets gives no picture.
        if (onScreenshot)
          await screenshotOf(front, (text) => secrets.mask(text)).then(onScreenshot, () => undefined);
        throw fault;
      }
    },
    { timeoutMs: TIMEOUT_MS },
  );
  if (loss) throw failure(LOSSES[loss]);
  return { ...value, browserSignIn: { ...recipe, codeUsedAt: walk.codeUsedAt } };
}
