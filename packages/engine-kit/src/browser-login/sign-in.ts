import type { BrowserRecipe, Credentials } from '@sortie/contracts';
import { KnownSecrets, messageOf } from '@sortie/domain';
import {
  type BrowserRequest,
  BrowserStartError,
  type GuardedTab,
  launchGuardedBrowser,
  type PageLoss,
} from '../browser/index.js';
import { methodsOf } from '../http/reads.js';
import type { SendRules } from '../http/send.js';
import type { BrowserSignIn } from '../login/session.js';
import { LoginError } from '../login/visit.js';
import { namesChange, wordsOf } from '../words.js';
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
  /** Gets a PNG of the page on which a sign-in failed. */
  onScreenshot?: (png: Uint8Array) => void;
}

const TIMEOUT_MINUTES = 5;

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
  async (recipe, credentials, session) => {
    const browser = await launch(settings);
    try {
      const traffic = new Traffic();
      const { origin, externalHosts, allowUntrustedCertificate } = credentials;
      const { addresses, excludePaths, pacer } = settings;
      const tab = await browser.openTab({
        ...{ origin, externalHosts, allowUntrustedCertificate, addresses, excludePaths, pacer },
        ...traffic.listeners,
        isSignIn: true,
        allowsWrite: mayBeSignIn,
      });
      return await signIn(recipe, credentials, { ...settings, ...session, tab, traffic });
    } catch (error) {
      throw asLoginError(error, settings);
    } finally {
      await browser.close();
    }
  };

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
  Parameters<BrowserSignIn>[2] & { tab: GuardedTab; traffic: Traffic };

async function signIn(recipe: BrowserRecipe, credentials: Credentials, surroundings: Surroundings) {
  const { tab, traffic, send, signal, onScreenshot } = surroundings;
  const secrets = new KnownSecrets(credentials.secrets, credentials.origin);
  const onSecret = (value: string) => {
    secrets.add(value);
    return surroundings.onSecret(value);
  };
  const walk = new Walk(recipe, traffic, signal);
  const failure = (reason: string, url?: URL | null) => {
    const place = url?.host ? ` at ${url.origin === credentials.origin ? '' : url.host}${pathOf(url)}` : '';
    return new LoginError([`${walk.step}${place}: ${reason}`, ...traffic.obstacles].join('. Also, '));
  };

  const { value, loss } = await tab.use(
    async (page) => {
      const screen = new Screen(page, tab, credentials);
      try {
        await walk.through(screen);
        walk.step = 'confirming the session';
        return await takeSession(credentials, { recipe, screen, traffic, send, onSecret });
      } catch (error) {
        signal.throwIfAborted();
        const front = await screen.front();
        const fault = failure(messageOf(error), URL.parse(front.url()));
        for (const code of walk.codes) secrets.add(code);
        // A page that cannot be rid of its secrets gives no picture.
        if (onScreenshot)
          await screenshotOf(front, (text) => secrets.mask(text)).then(onScreenshot, () => undefined);
        throw fault;
      }
    },
    { timeoutMs: TIMEOUT_MINUTES * 60_000 },
  );
  if (loss) throw failure(LOSSES[loss]);
  return { ...value, browserSignIn: { ...recipe, codeUsedAt: walk.codeUsedAt } };
}
