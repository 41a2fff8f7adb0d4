import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '@sortie/domain';
import { hasCode, LocalServersError } from '../errors.js';
import { recordProcess, runningProcessIn } from '../processes/identity.js';
import { endProcess } from '../processes/launch.js';
import { PROGRAMS, SERVER_NAMES, type ServerName } from '../programs/catalogue.js';
import { SERVERS } from '../start-server.js';
import { logsFolder, runFolder, serverPaths } from './layout.js';

const UNUSABLE_FOLDER_CODES = ['EACCES', 'EPERM', 'EROFS', 'ENOSPC', 'ENOTDIR', 'EEXIST', 'ENOENT'];

/** Locks the folder and ends the servers of an owner that crashed. Returns the function that unlocks it. */
export async function claimDataDir(
  dataDir: string,
  say: (line: string) => void,
): Promise<() => Promise<void>> {
  let unlock: (() => Promise<void>) | undefined;
  try {
    await mkdir(logsFolder(dataDir), { recursive: true, mode: 0o700 });
    unlock = await lockDataDir(dataDir);
    await Promise.all(SERVER_NAMES.map((name) => endLeftover(dataDir, name, say)));
    return unlock;
  } catch (error) {
    await unlock?.();
    if (!hasCode(error, ...UNUSABLE_FOLDER_CODES)) throw error;
    throw new LocalServersError(
      `Cannot keep data in ${dataDir} (${messageOf(error)}): set SVC_DATA_DIR to a folder that you can write to.`,
      { cause: error },
    );
  }
}

async function endLeftover(dataDir: string, name: ServerName, say: (line: string) => void): Promise<void> {
  const { recordFile } = serverPaths(dataDir, name);
  const leftover = runningProcessIn(recordFile);
  if (leftover) {
    say(`Stopping the ${PROGRAMS[name].title} that an earlier run left behind (pid ${leftover.pid}).`);
    await endProcess(leftover, SERVERS[name].stopSignals);
  }
  await rm(recordFile, { force: true });
}

/**
 * Makes this process the folder's only user, and returns the function that gives it up.
 *
 * The lock is a folder holding one uniquely named file, which records the owner. Renaming a folder onto it
 * succeeds only while it is missing or empty, so one contender wins; and as a dead owner's file is removed
 * by its own name, a slow contender can never remove the winner's.
 */
async function lockDataDir(dataDir: string): Promise<() => Promise<void>> {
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
