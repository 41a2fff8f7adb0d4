import type { Job } from '@sortie/contracts';
import { messageOf } from '@sortie/domain';
import { preflightFailed } from '../jobs/job-ending.js';
import { entryFor, readAuthFile } from '../logins/auth-file.js';
import type { Entry } from '../logins/entry.js';

/** A file that has gone bad fails the scan, which would otherwise be anonymous without anybody knowing. */
export async function findLogin(
  { target, rules }: Job,
  authFile: string | undefined,
): Promise<Entry | undefined> {
  const entries = await readAuthFile(authFile).catch((error: unknown) => {
    throw preflightFailed(`The runner's logins are unusable: ${messageOf(error)}`);
  });
  const entry = entryFor(entries, new URL(target.scanUrl));
  if (entry || !rules.requireLogin) return entry;
  throw preflightFailed(
    `The target requires a login, and this runner has none for ${target.scanUrl}. Add an entry to its ` +
      'SVC_RUNNER_AUTH_FILE, pin the target to a runner that has one, or remove rules.requireLogin.',
  );
}
