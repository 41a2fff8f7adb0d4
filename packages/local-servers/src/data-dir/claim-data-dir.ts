import { mkdir, rm } from 'node:fs/promises';
import { messageOf } from '@sortie/domain';
import { hasCode, LocalServersError } from '../errors.js';
import { endProcess } from '../processes/end-process.js';
import { runningProcessIn } from '../processes/identity.js';
import { PROGRAMS, SERVER_NAMES, type ServerName } from '../programs/catalogue.js';
import { SERVERS } from '../start-server.js';
import { logsFolder, serverPaths } from './layout.js';
import { lockDataDir } from './lock.js';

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
