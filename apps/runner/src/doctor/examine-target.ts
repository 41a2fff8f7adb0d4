import type { Visibility } from '@sortie/domain';
import { entryFor, readAuthFile } from '../logins/auth-file.js';
import { excludedPathsOf, identitiesOf } from '../logins/entry.js';
import { checkReachable, checkScope } from '../preflight/endpoint.js';
import type { RunnerSettings } from '../settings/settings.js';
import { diagnose, type Diagnosis, ok, warning } from './diagnosis.js';
import { examineLogin } from './examine-login.js';

export interface TargetToTry {
  url: URL;
  visibility: Visibility;
}

/** A scan's preflight, without the scan. */
export async function examineTarget({ url, visibility }: TargetToTry, settings: RunnerSettings) {
  const { signal } = new AbortController();
  const endpoint = await checkScope({ scanUrl: url.href, visibility }, settings.allowedTargets, signal);
  await checkReachable(endpoint, signal);

  async function tryLogins(): Promise<Diagnosis[]> {
    const entry = entryFor(await readAuthFile(settings.authFile), url);
    if (!entry) return [warning('login', 'No entry covers this URL, so its scans are anonymous.')];
    const trial = { url, addresses: endpoint.policy, excludePaths: excludedPathsOf(entry), settings };
    const found: Diagnosis[] = [];
    for (const identity of identitiesOf(entry)) found.push(await examineLogin(identity, trial));
    return found;
  }

  const reached = ok('target', `${url.href} is in scope and reachable, at ${endpoint.addresses.join(', ')}.`);
  return [reached, ...(await diagnose('login', tryLogins))];
}
