import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { ServiceName } from '@sortie/contracts';
import { freePort, runningDatabaseUrl } from '@sortie/local-servers';
import { databaseUrlOf } from '@sortie/service-kit';
import pg from 'pg';
import { Account } from './account.js';
import { cpuMsOfFamily } from './processes.js';

const SORTIE = fileURLToPath(new URL('../bin/sortie.js', import.meta.resolve('@sortie/standalone')));

const QUIET_WINDOW_MS = 500;
const QUIET_SHARE_OF_CORE = 0.15;

/** A real `sortie up`, on private servers in a temporary folder. */
export class Installation {
  readonly #ended: Promise<unknown>;
  readonly #databases = new Map<ServiceName, pg.Client>();

  private constructor(
    private readonly command: ChildProcess,
    /** Removed with the installation, so a scenario may keep its files there. */
    readonly folder: string,
    readonly baseUrl: string,
  ) {
    this.#ended = once(command, 'exit');
    process.once('SIGINT', this.#interrupt).once('SIGTERM', this.#interrupt);
  }

  static async start(upArguments: string[], profileFolder?: string): Promise<Installation> {
    const [folder, port] = await Promise.all([mkdtemp(join(tmpdir(), 'sortie-bench-')), freePort()]);
    await chmod(folder, 0o711);
    // The user's own settings could point at servers that hold real data.
    const inherited = Object.entries(process.env).filter(([name]) => !/^SVC_(?!CHROMIUM)/.test(name));
    const profiling = profileFolder
      ? ['--cpu-prof', '--cpu-prof-interval=4000', `--cpu-prof-dir=${profileFolder}`]
      : [];
    const command = spawn(process.execPath, [...profiling, SORTIE, 'up', ...upArguments], {
      env: { ...Object.fromEntries(inherited), SVC_DATA_DIR: join(folder, 'data'), SVC_PORT: String(port) },
      stdio: ['ignore', 'ignore', 'inherit'],
    });

    const installation = new Installation(command, folder, `http://127.0.0.1:${port}`);
    await installation.#untilReady();
    return installation;
  }

  get pid(): number {
    if (this.command.pid === undefined) throw new Error('sortie up did not start.');
    return this.command.pid;
  }

  /** The services and the servers, by name. */
  pids(): Promise<Record<string, number>> {
    return this.#readJson('pids.json');
  }

  async adminToken(): Promise<string> {
    return (await this.#readJson<{ adminToken: string }>('credentials.json')).adminToken;
  }

  async newAccount(): Promise<Account> {
    return Account.create(this.baseUrl, await this.adminToken());
  }

  async database(service: ServiceName): Promise<pg.Client> {
    let client = this.#databases.get(service);
    if (!client) {
      const url = await runningDatabaseUrl(join(this.folder, 'data'));
      if (url === undefined) throw new Error('PostgreSQL is not running.');
      this.#databases.set(service, (client = new pg.Client(databaseUrlOf(url, service))));
      await client.on('error', () => undefined).connect();
    }
    return client;
  }

  /** Waits out the work that follows a reply, such as events and reports. Returns how long that went on. */
  async untilQuiet(): Promise<number> {
    const began = performance.now();
    let busyUntil = began;
    for (let used = cpuMsOfFamily(this.pid); performance.now() - busyUntil < 2 * QUIET_WINDOW_MS;) {
      await sleep(QUIET_WINDOW_MS);
      const before = used;
      used = cpuMsOfFamily(this.pid);
      if (used - before > QUIET_WINDOW_MS * QUIET_SHARE_OF_CORE) busyUntil = performance.now();
    }
    return busyUntil - began;
  }

  async stop(): Promise<void> {
    process.off('SIGINT', this.#interrupt).off('SIGTERM', this.#interrupt);
    await Promise.all([...this.#databases.values()].map((client) => client.end()));
    this.#databases.clear();
    this.command.kill('SIGINT');
    await this.#ended;
    await rm(this.folder, { recursive: true, force: true });
  }

  readonly #interrupt = () => void this.stop().finally(() => process.exit(130));

  async #untilReady(): Promise<void> {
    while (!(await fetch(`${this.baseUrl}/readyz`).catch(() => undefined))?.ok) {
      if (this.command.exitCode !== null || this.command.signalCode !== null) {
        await this.stop();
        throw new Error('sortie up ended before it was ready.');
      }
      await sleep(200);
    }
    await this.untilQuiet();
  }

  async #readJson<Content>(name: string): Promise<Content> {
    return JSON.parse(await readFile(join(this.folder, 'data', name), 'utf8')) as Content;
  }
}
