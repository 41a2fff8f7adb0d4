import type { Visibility } from '@sortie/domain';
import { entryFor, readAuthFile } from '../logins/auth-file.js';
import { credentialsOf } from '../logins/credentials.js';
import { excludedPathsOf, identitiesOf, type Identity } from '../logins/entry.js';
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

  async function tryLogin(identity: Identity, excludePaths: string[] | undefined): Promise<Diagnosis[]> {
    if (!identity.check)
      return [warning('login', `"${identity.label}" covers it, but has no check to prove that it works.`)];

    const rules = { maxMinutes: 1, maxRequestsPerSecond: settings.maxRequestsPerSecond, excludePaths };
    const limits = { addresses: endpoint.policy, signal };
    await openLogin(credentialsOf(identity, url), { modelPreset: 'free', rules }, limits, () => undefined);
    return [ok('login', `"${identity.label}" passes its check.`)];
  }

  async function tryLogins(): Promise<Diagnosis[]> {
    const entry = entryFor(await readAuthFile(settings.authFile), url);
    if (!entry) return [warning('login', 'No entry covers this URL, so its scans are anonymous.')];
    const found: Diagnosis[] = [];
    for (const identity of identitiesOf(entry))
      found.push(...(await diagnose('login', () => tryLogin(identity, excludedPathsOf(entry)))));
    return found;
  }

  const reached = ok('target', `${url.href} is in scope and reachable, at ${endpoint.addresses.join(', ')}.`);
  return [reached, ...(await diagnose('login', tryLogins))];
}
