import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { hasCode, LocalServersError } from '../errors.js';
import { recordProcess, runningProcessIn } from '../processes/identity.js';
import { runFolder } from './layout.js';

/**
 * Makes this process the folder's only user, and returns the function that gives it up.
 *
 * The lock is a folder holding one uniquely named file, which records the owner. Renaming a folder onto it
 * succeeds only while it is missing or empty, so one contender wins; and as a dead owner's file is removed
 * by its own name, a slow contender can never remove the winner's.
 */
export async function lockDataDir(dataDir: string): Promise<() => Promise<void>> {
  const lock = join(runFolder(dataDir), 'lock');
  const claimName = randomUUID();
  const claim = `${lock}-${claimName}`;

  await mkdir(claim, { recursive: true, mode: 0o700 });
  try {
    recordProcess(join(claim, claimName), process.pid);
    while (!(await renameOntoEmpty(claim, lock))) await evictDeadOwner(lock, dataDir);
  } finally {
    await rm(claim, { recursive: true, force: true });
  }
  return () => rm(join(lock, claimName), { force: true });
}

async function renameOntoEmpty(from: string, to: string): Promise<boolean> {
  try {
    await rename(from, to);
    return true;
  } catch (error) {
    if (hasCode(error, 'ENOTEMPTY', 'EEXIST')) return false;
    throw error;
  }
}

async function evictDeadOwner(lock: string, dataDir: string): Promise<void> {
  for (const claimName of await readdir(lock)) {
    const owner = runningProcessIn(join(lock, claimName));
    if (owner) {
      throw new LocalServersError(
        `Process ${owner.pid} is already using ${dataDir}: stop it, or set SVC_DATA_DIR to another folder.`,
      );
    }
    await rm(join(lock, claimName), { recursive: true, force: true });
  }
}
