import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { isAlive, startServers } from '@sortie/local-servers';

const ROOT = join(tmpdir(), `sortie-tests-${userInfo().uid}`);

/** The path of a folder that `removeAbandonedFolders` clears up once this process has gone. */
export const testFolderNamed = (name: string): string => join(ROOT, `${process.pid}-${name}`);

/** A folder that `removeAbandonedFolders` can clear up after this process, should it die. */
export async function makeTestFolder(): Promise<string> {
  await mkdir(ROOT, { recursive: true, mode: 0o700 });
  return mkdtemp(testFolderNamed(''));
}

/** Ends the servers, and deletes the folders, of test processes that are gone. */
export async function removeAbandonedFolders(): Promise<void> {
  for (const name of await readdir(ROOT).catch(() => [])) {
    if (isAlive(parseInt(name))) continue;
    const dataDir = join(ROOT, name);
    // Taking over a data folder ends whatever its last owner left running.
    await (await startServers({ dataDir, only: [], say: () => undefined })).stop();
    await rm(dataDir, { recursive: true, force: true });
  }
}
