import { execFile } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { appendFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startServers } from '@sortie/local-servers';
import { makeTestFolder, testFolderNamed } from './test-folders.js';

/** The start time tells this process from an earlier one with the same pid. */
const TEMPLATE = testFolderNamed(`cluster-${performance.timeOrigin}`);

/** These only matter if the machine itself crashes, which no test's data needs to outlive. */
const WITHOUT_DURABILITY = 'fsync = off\nfull_page_writes = off\n';

/** Gives a data folder a PostgreSQL with no databases. Copying one costs a fraction of running `initdb` again. */
export async function copyEmptyCluster(dataDir: string): Promise<void> {
  if (!existsSync(TEMPLATE)) await makeTemplate();
  // Unlike Node's own copy, this keeps the owner, who is somebody else when root runs the tests.
  await promisify(execFile)('cp', ['-Rp', join(TEMPLATE, 'postgres'), dataDir]);
}

async function makeTemplate(): Promise<void> {
  const draft = await makeTestFolder();
  await (await startServers({ dataDir: draft, only: ['postgres'] })).stop();
  await appendFile(join(draft, 'postgres/data/postgresql.conf'), WITHOUT_DURABILITY);

  // Another call may have made one meanwhile.
  if (existsSync(TEMPLATE)) await rm(draft, { recursive: true });
  else renameSync(draft, TEMPLATE);
}
