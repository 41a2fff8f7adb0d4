import type { Job } from '@sortie/contracts';
import { preflightFailed } from '../jobs/job-ending.js';
import { entryFor, readAuthFile } from '../logins/auth-file.js';
import type { Entry } from '../logins/entry.js';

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
