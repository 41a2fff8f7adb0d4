import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { promisify } from 'node:util';
import { LocalServersError } from '../errors.js';
import type { SystemUser } from '../processes/launch.js';

const run = promisify(execFile);

/** PostgreSQL refuses to run as root, so root runs it as somebody else. Other users run it themselves. */
export async function postgresAccountFor(data: string): Promise<SystemUser | undefined> {
  if (process.getuid?.() !== 0) return undefined;

  // Existing data stays with its owner, even if a `postgres` user has appeared since.
  const owner = statSync(data, { throwIfNoEntry: false });
  if (owner && owner.uid !== 0) return { uid: owner.uid, gid: owner.gid };

  const account = (await accountNamed('postgres')) ?? (await accountNamed('nobody'));
  if (!account) {
    throw new LocalServersError(
      'PostgreSQL cannot run as root, and there is no user postgres or nobody: add one, or set SVC_DATABASE_URL.',
    );
  }
  // A backup that root has copied into place.
  if (owner) await run('chown', ['-R', `${account.uid}:${account.gid}`, data]);
  return account;
}

async function accountNamed(user: string): Promise<SystemUser | undefined> {
  const id = async (flag: string) => Number((await run('/usr/bin/id', [flag, user])).stdout);
  try {
    return { uid: await id('-u'), gid: await id('-g') };
  } catch {
    return undefined;
  }
}
