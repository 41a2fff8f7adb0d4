import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Credentials } from '@sortie/contracts';
import { type AddressPolicy, KnownSecrets, messageOf, spellOutExclusions } from '@sortie/domain';
import { findBrowser } from '../engines/browser.js';
import { credentialsOf } from '../logins/credentials.js';
import type { Identity } from '../logins/entry.js';
import { openLogin } from '../logins/open-login.js';
import type { RunnerSettings } from '../settings/settings.js';
import { type Diagnosis, ok, warning } from './diagnosis.js';

interface Trial {
  url: URL;
  addresses: AddressPolicy;
  excludePaths: string[] | undefined;
  settings: RunnerSettings;
}

/** Signs in as a scan would. */
export async function examineLogin(identity: Identity, trial: Trial): Promise<Diagnosis> {
  const { url, addresses, settings } = trial;
  const { label, check } = identity;
  if (!check && identity.type !== 'browser')
    return warning('login', `"${label}" covers it, but has no check to prove that it works.`);

  const credentials = credentialsOf(identity, url);
  const secrets = new KnownSecrets(credentials.secrets, url.origin);
  const excludePaths = trial.excludePaths && spellOutExclusions(trial.excludePaths, url);
  const rules = { maxMinutes: 1, maxRequestsPerSecond: settings.maxRequestsPerSecond, excludePaths };
  let screenshot: Uint8Array | undefined;
  const surroundings = {
    addresses,
    signal: new AbortController().signal,
    executablePath: findBrowser(settings),
    onScreenshot: (png: Uint8Array) => (screenshot = png),
  };
  try {
    const opened = await openLogin(credentials, { modelPreset: 'free', rules }, surroundings, (value) =>
      secrets.add(value),
    );
    return check ? ok('login', `"${label}" passes its check.`) : describeFoundCheck(opened);
  } catch (error) {
    const saved = screenshot ? ` A screenshot is in ${await save(screenshot)}` : '';
    return { check: 'login', status: 'failed', message: secrets.mask(messageOf(error)) + saved };
  }
}

function describeFoundCheck({ label, check }: Credentials): Diagnosis {
  return check
    ? ok('login', `"${label}" signs in, and passes the check that it found: ${new URL(check.url).pathname}`)
    : warning('login', `"${label}" signs in, but found no page to check its session by. Give it a check.`);
}

/** In a new folder that only its owner can open. */
async function save(png: Uint8Array): Promise<string> {
  const path = join(await mkdtemp(join(tmpdir(), 'sortie-login-')), 'failure.png');
  await writeFile(path, png, { mode: 0o600 });
  return path;
}
