import { type Credentials, type Job, requestsPerSecondOf } from '@sortie/contracts';
import {
  type BrowserLoginSettings,
  browserSignInOf,
  LoginError,
  LoginSession,
  Pacer,
  senderOf,
} from '@sortie/engine-kit';
import { preflightFailed } from '../jobs/job-ending.js';
import { entryFor, readAuthFile } from './auth-file.js';
import type { Entry } from './entry.js';

type Surroundings = Pick<BrowserLoginSettings, 'addresses' | 'signal' | 'executablePath' | 'onScreenshot'>;

/** Signs in and runs the check, so that a login which does not work fails before any scanning. */
export async function openLogin(
  credentials: Credentials,
  job: Pick<Job, 'modelPreset' | 'rules'>,
  surroundings: Surroundings,
  onSecret: (value: string) => void,
): Promise<Credentials> {
  const pacer = new Pacer(requestsPerSecondOf(job));
  const rules = { ...surroundings, excludePaths: job.rules.excludePaths, pacer };
  const byBrowser = browserSignInOf({ ...rules, where: 'runner' });
  const session = new LoginSession(credentials, senderOf({ ...credentials, ...rules }), onSecret, byBrowser);
  try {
    await session.open();
  } catch (error) {
    if (!(error instanceof LoginError)) throw error;
    throw preflightFailed(
      `The login "${credentials.label}" failed: ${error.message}. See its entry in the runner's SVC_RUNNER_AUTH_FILE.`,
    );
  }
  // The engine's first request is the next one within the same rate.
  await pacer.waitForTurn(rules.signal);
  return session.credentials;
}

/** A file that has gone bad fails the scan, which would otherwise be anonymous without anybody knowing. */
export async function findLogin(
  { target, rules }: Job,
  authFile: string | undefined,
): Promise<Entry | undefined> {
  const entries = await readAuthFile(authFile).catch(() => {
    // The detail stays here: a mistake may have put a secret where a name belongs.
    throw preflightFailed(
      "The runner's SVC_RUNNER_AUTH_FILE has become unusable. Run `sortie runner doctor` there to see why.",
    );
  });
  const entry = entryFor(entries, new URL(target.scanUrl));
  if (entry || !rules.requireLogin) return entry;
  throw preflightFailed(
    `The target requires a login, and this runner has none for ${target.scanUrl}. Add an entry to its ` +
      'SVC_RUNNER_AUTH_FILE, pin the target to a runner that has one, or remove rules.requireLogin.',
  );
}
