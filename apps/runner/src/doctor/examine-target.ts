import type { Visibility } from '@sortie/domain';
import { entryFor, readAuthFile } from '../logins/auth-file.js';
import { credentialsOf } from '../logins/credentials.js';
import { openLogin } from '../logins/open-login.js';
import { checkReachable, checkScope } from '../preflight/endpoint.js';
import type { RunnerSettings } from '../settings/settings.js';
import { diagnose, type Diagnosis, ok, warning } from './diagnosis.js';

export interface TargetToTry {
  url: URL;
  visibility: Visibility;
}

/** A scan's preflight, without the scan. */
export async function examineTarget({ url, visibility }: TargetToTry, settings: RunnerSettings) {
  const { signal } = new AbortController();
  const endpoint = await checkScope({ scanUrl: url.href, visibility }, settings.allowedTargets, signal);
  await checkReachable(endpoint, signal);

  async function tryLogin(): Promise<Diagnosis[]> {
    const entry = entryFor(await readAuthFile(settings.authFile), url);
    if (!entry) return [warning('login', 'No entry covers this URL, so its scans are anonymous.')];
    if (!entry.check)
      return [warning('login', `"${entry.label}" covers it, but has no check to prove that it works.`)];

    const { maxRequestsPerSecond } = settings;
    const rules = { maxMinutes: 1, maxRequestsPerSecond, excludePaths: entry.excludePaths };
    const limits = { addresses: endpoint.policy, signal };
    await openLogin(credentialsOf(entry, url), { modelPreset: 'free', rules }, limits, () => undefined);
    return [ok('login', `"${entry.label}" passes its check.`)];
  }

  const reached = ok('target', `${url.href} is in scope and reachable, at ${endpoint.addresses.join(', ')}.`);
  return [reached, ...(await diagnose('login', tryLogin))];
}
