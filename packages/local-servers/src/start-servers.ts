import { resolve } from 'node:path';
import { claimDataDir } from './data-dir/claim-data-dir.js';
import { PROGRAMS, SERVER_NAMES, type ServerName } from './programs/catalogue.js';
import { ensureInstalled } from './programs/ensure-installed.js';
import { SupervisedServer } from './supervised-server.js';

const URL_KEYS = { postgres: 'databaseUrl', redis: 'redisUrl', nats: 'natsUrl' } as const;

export type ServerUrls<Name extends ServerName = ServerName> = Record<(typeof URL_KEYS)[Name], string>;

export interface StartServersOptions<Name extends ServerName = ServerName> {
  /** Holds the data, passwords and logs. One process at a time may use it. */
  dataDir: string;
  /** Servers that run elsewhere. Their URLs are passed through unchecked. */
  given?: Partial<ServerUrls>;
  /** The servers that are needed. All three by default. */
  only?: readonly Name[];
  /** Hears about installing, clearing up after a crash, and restarts. Standard error by default. */
  say?: (line: string) => void;
  /** Called when a server goes or comes back, from the end of `startServers` until `stop`. */
  onPidsChanged?: (pids: Record<string, number>) => void;
}

export type LocalServers<Name extends ServerName = ServerName> = ServerUrls<Name> & {
  /** The private servers that are running now, by name. */
  pids: () => Record<string, number>;
  /** Stops every private server and unlocks the folder. Calling it again does no harm. */
  stop: () => Promise<void>;
  /** Stops one private server until `resume`. With `wipe`, it also loses its data. */
  halt: (name: Name, options?: { wipe?: boolean }) => Promise<void>;
  /** Starts a halted server again, at the same URL. */
  resume: (name: Name) => Promise<void>;
  /** Lets this process exit while the servers run. They are asked to stop when it does. */
  unref: () => void;
};

/** Starts a private instance of each needed server that has no given URL, installing it if need be. */
export async function startServers<Name extends ServerName = ServerName>(
  options: StartServersOptions<Name>,
): Promise<LocalServers<Name>> {
  const { given = {}, say = console.error, onPidsChanged } = options;
  const dataDir = resolve(options.dataDir);
  const needed = [...new Set<ServerName>(options.only ?? SERVER_NAMES)];
  const toStart = needed.filter((name) => !given[URL_KEYS[name]]);

  const unlock = await claimDataDir(dataDir, say);
  const servers = new Map<ServerName, SupervisedServer>();
  let isUp = false;
  let stopped: Promise<void> | undefined;

  function pids(): Record<string, number> {
    const running = [...servers.values()].flatMap(({ name, pid }) => (pid ? [[name, pid] as const] : []));
    return Object.fromEntries(running);
  }

  function onPidChanged(): void {
    if (isUp) onPidsChanged?.(pids());
  }

  function stop(): Promise<void> {
    isUp = false;
    return (stopped ??= settleAll([...servers.values()].map((server) => server.halt())).finally(unlock));
  }

  function privateServer(name: ServerName): SupervisedServer {
    const server = servers.get(name);
    if (!server || !isUp) throw new Error(`There is no private ${PROGRAMS[name].title} to halt or resume.`);
    return server;
  }

  try {
    await ensureInstalled(toStart, say);
    await settleAll(
      toStart.map(async (name) => {
        servers.set(name, await SupervisedServer.start(name, dataDir, { say, onPidChanged }));
      }),
    );
  } catch (error) {
    await stop();
    throw error;
  }
  isUp = true;

  const urls = needed.map((name) => [URL_KEYS[name], servers.get(name)?.url ?? given[URL_KEYS[name]]]);
  return {
    ...(Object.fromEntries(urls) as ServerUrls<Name>),
    pids,
    stop,
    halt: async (name, haltOptions) => privateServer(name).halt(haltOptions),
    resume: async (name) => privateServer(name).resume(),
    unref: () => servers.forEach((server) => server.unref()),
  };
}

/** Like `Promise.all`, but a failure waits for the rest, so that nothing is still under way afterwards. */
async function settleAll(tasks: Promise<void>[]): Promise<void> {
  await Promise.allSettled(tasks);
  await Promise.all(tasks);
}
