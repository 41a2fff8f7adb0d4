import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { passwordIn, serverPaths } from '../data-dir/layout.js';
import { runningProcessIn } from '../processes/identity.js';
import { postgres } from './postgres.js';

/** PostgreSQL's own record of a start has its port on this line. */
const PORT_LINE = 4;

export const hasPrivateDatabase = (dataDir: string): boolean =>
  existsSync(serverPaths(dataDir, 'postgres').data);

/** The URL of a data folder's PostgreSQL, if another process is running it. It takes no lock. */
export async function runningDatabaseUrl(dataDir: string): Promise<string | undefined> {
  const { data, passwordFile, recordFile } = serverPaths(dataDir, 'postgres');
  const startRecord = join(data, 'postmaster.pid');
  if (!runningProcessIn(recordFile) || !existsSync(startRecord)) return undefined;

  const port = Number((await readFile(startRecord, 'utf8')).split('\n')[PORT_LINE - 1]);
  return postgres.url({ port, password: await passwordIn(passwordFile) });
}
