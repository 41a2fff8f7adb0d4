import { execFile } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { chmod, chown, mkdir, rename, rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { LocalServersError } from '../errors.js';
import { LOOPBACK } from '../free-port.js';
import { OPEN_FOLDER, type SystemUser } from '../processes/launch.js';
import { postgresBinariesFor } from './postgres-binaries.js';
import type { ServerContext, ServerDefinition } from './server-definition.js';

const SUPERUSER = 'sortie';

/** Makes `lower()` and `ILIKE` understand more than ASCII. Sorting stays bytewise, on every machine. */
const CHARACTER_LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

export const postgres: ServerDefinition = {
  // "Fast" and then "immediate" shutdown. SIGTERM would wait for every client to leave.
  stopSignals: ['SIGINT', 'SIGQUIT'],
  readyLine: /database system is ready to accept connections/,
  url: ({ port, password }) => `postgresql://${SUPERUSER}:${password}@${LOOPBACK}:${port}/sortie`,

  async prepare(context) {
    const { paths, port } = context;
    const installation = await installationFor(context);
    if (!existsSync(paths.data)) await createCluster(context, installation);

    // After a crash PostgreSQL would take any process with its old pid for itself. We hold the folder's
    // lock and have ended that server, and PostgreSQL still checks that its shared memory is unused.
    await rm(join(paths.data, 'postmaster.pid'), { force: true });

    const settings = {
      listen_addresses: LOOPBACK,
      port,
      unix_socket_directories: '',
      max_connections: 200,
      timezone: 'UTC',
    };
    return installation.command('postgres', [
      ...['-D', installation.pathTo(paths.data)],
      ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`),
    ]);
  },
};

type Installation = Awaited<ReturnType<typeof installationFor>>;

async function installationFor({ paths: { home, data } }: ServerContext) {
  const binaries = await postgresBinariesFor(data);
  const account = await postgresAccountFor(data);
  // The account may pass through its home, but only root may change what is in it.
  if (account) await chmod(home, 0o711);

  // It may have no right to the folders above, such as /root. Starting from an open descriptor skips them.
  const openFolder = account && process.platform === 'linux' ? home : undefined;
  return {
    account,
    /** How PostgreSQL's programs must spell the path of something in their home. */
    pathTo: (file: string) => (openFolder ? join(OPEN_FOLDER, relative(home, file)) : file),
    command: (name: string, args: string[]) => ({
      program: join(binaries, name),
      args,
      cwd: '/',
      runAs: account,
      openFolder,
    }),
  };
}

/** Builds the cluster beside its final place, so that an interruption never leaves half of one there. */
async function createCluster({ paths, runToEnd }: ServerContext, installation: Installation): Promise<void> {
  const { account } = installation;
  const draft = `${paths.data}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  if (account) {
    for (const path of [draft, paths.passwordFile]) await chown(path, account.uid, account.gid);
  }

  await runToEnd(
    installation.command('initdb', [
      `--pgdata=${installation.pathTo(draft)}`,
      `--username=${SUPERUSER}`,
      `--pwfile=${installation.pathTo(paths.passwordFile)}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--locale=C',
      `--lc-ctype=${CHARACTER_LOCALE}`,
    ]),
  );
  await rename(draft, paths.data);
}

const run = promisify(execFile);

/** PostgreSQL refuses to run as root, so root runs it as somebody else. Other users run it themselves. */
async function postgresAccountFor(data: string): Promise<SystemUser | undefined> {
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
