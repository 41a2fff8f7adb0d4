import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { isAlive, startServers } from '@sortie/local-servers';

const ROOT = join(tmpdir(), `sortie-tests-${userInfo().uid}`);

/** A folder that `removeAbandonedFolders` can clear up after this process, should it die. */
export async function makeTestFolder(): Promise<string> {
  await mkdir(ROOT, { recursive: true, mode: 0o700 });
  return mkdtemp(join(ROOT, `${process.pid}-`));
}

/** Ends the servers, and deletes the folders, of test processes that are gone. */
export async function removeAbandonedFolders(): Promise<void> {
  for (const name of await readdir(ROOT).catch(() => [])) {
    if (isAlive(parseInt(name))) continue;
    const dataDir = join(ROOT, name);
    // Taking over a data folder ends whatever its last owner left running.
    const owned = await startServers({ dataDir, only: [], say: () => undefined }).catch(() => undefined);
    // Another worker is clearing it up.
    if (!owned) continue;
    await owned.stop();
    await rm(dataDir, { recursive: true, force: true }).catch((error: unknown) => {
      // Another has taken it over since, and will delete it.
      if ((error as NodeJS.ErrnoException).code !== 'ENOTEMPTY') throw error;
    });
  }
}
