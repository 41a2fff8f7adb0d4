import { createReadStream } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { STANDARD_STREAM, UsageError } from '@sortie/cli';
import { findPostgresTool } from '@sortie/local-servers';
import { openTransientStores } from '@sortie/service-kit';
import { dumpNameOf, makeWorkFolder, unpackArchive } from './archive.js';
import { createDraft, dropSpares, lockDrafts, swapInDrafts } from './drafts.js';
import { claimServers, type Installation, readInstallation } from './installation.js';
import { adoptKeys, countUnreadable, credentialsOf, refuseWrongKey } from './keys.js';
import type { Manifest } from './manifest.js';
import { connect, databasesAt, majorVersionOf, urlOf, withConnection } from './postgres.js';
import { refuseDatabasesWithData, refuseNewerBackup, refuseWhileInUse } from './restore-checks.js';
import { keepRevocations } from './revocations.js';
import { runTool } from './run-tool.js';
import { CLEAN_UP_SECONDS, type Host, runTask, type Task } from './task.js';

export interface RestoreOptions {
  replace: boolean;
  withoutKey: boolean;
}

const RESTORE_FLAGS = ['--no-owner', '--no-privileges', '--no-tablespaces', '--single-transaction'];

export const restore = (file: string, options: RestoreOptions, host?: Host): Promise<void> =>
  runTask((task) => restoreBackup(file, options, task), host);

async function restoreBackup(file: string, options: RestoreOptions, task: Task): Promise<void> {
  const { log, say, shutdown, signal } = task;
  const installation = readInstallation(task);
  const { folder } = installation;
  const workFolder = await makeWorkFolder(tmpdir(), task);
  const manifest = await unpackArchive(openSource(file), workFolder, signal);
  await refuseNewerBackup(manifest);
  if (!options.withoutKey) refuseWrongKey(manifest.encryption, installation);

  const { databaseUrl, natsUrl, redisUrl } = await claimServers(installation, task);
  folder?.keepOutOfGit();
  const stores = await openTransientStores({ natsUrl, redisUrl, log, shutdown });
  const server = await connect(urlOf(databaseUrl, 'postgres'));
  shutdown.add('the connection to PostgreSQL', () => server.end());
  const neededMajor = Math.max(manifest.pgDumpVersion, await majorVersionOf(server));
  const pgRestore = await findPostgresTool('pg_restore', neededMajor);

  const databases = databasesAt(databaseUrl);
  async function checkUnused(): Promise<void> {
    await refuseWhileInUse(server, databases, await stores.runningServices());
    if (!options.replace) await refuseDatabasesWithData(server, databases);
  }
  await lockDrafts(server, databases);
  await checkUnused();

  await dropSpares(server, databases);
  shutdown.add('the spare databases', () => dropSpares(server, databases), CLEAN_UP_SECONDS);
  let knowsRevocations = options.replace;
  for (const database of databases) {
    const { name, owner } = await createDraft(server, database);
    // A service that is newer than the backup starts with an empty database.
    if (!manifest.migrations[database.service]) continue;
    const url = urlOf(databaseUrl, name);
    const dump = join(workFolder, dumpNameOf(database.service));
    await runTool(
      pgRestore.path,
      url,
      [...RESTORE_FLAGS, ...(owner ? [`--role=${owner}`] : []), dump],
      signal,
    );
    await withConnection(url, async (draft) => {
      knowsRevocations = (await keepRevocations(database, draft)) && knowsRevocations;
      // A dump holds no statistics, and the first queries would be planned blind.
      await draft.query('ANALYZE');
    });
  }

  // A large restore takes long enough for someone to start Sortie meanwhile.
  await checkUnused();
  signal.throwIfAborted();

  // These come before the swap because the old data takes no harm from them, should it never happen.
  await stores.reset();
  const hasAdoptedKeys = adoptKeys(manifest.encryption, installation);
  await swapInDrafts(server, databases);

  const { accountId, runnerId, demoPort, hasScannedDemo } = manifest.launcher;
  folder?.remember({ accountId, runnerId, demoPort, hasScannedDemo });
  report(manifest, installation, hasAdoptedKeys, task);
  say(
    knowsRevocations
      ? 'What is revoked here stays revoked, but a runner whose token was rotated since has its old one again.'
      : 'Keys and runners that were revoked after that time work again: revoke them again.',
  );
}

function openSource(file: string) {
  if (file !== STANDARD_STREAM) return { name: file, bytes: createReadStream(file) };
  if (process.stdin.isTTY)
    throw new UsageError('Nothing is piped to standard input: give the name of a backup.');
  return { name: 'Standard input', bytes: process.stdin };
}

function report(manifest: Manifest, installation: Installation, hasAdoptedKeys: boolean, { say }: Task) {
  const { folder, dataDir, keys } = installation;
  say(`Restored Sortie as of ${manifest.takenAt}${dataDir ? ` into ${dataDir}` : ''}. You can start it now.`);
  if (folder && hasAdoptedKeys) say(`The encryption key is now in ${folder.statePath}.`);
  const unreadable = countUnreadable(manifest.encryption, keys);
  if (unreadable > 0) say(`Warning: ${credentialsOf(unreadable)} cannot be read. Enter them again.`);
}
