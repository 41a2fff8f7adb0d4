import { mkdir, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Mutex } from 'async-mutex';
import { passwordIn, serverPaths, type ServerPaths } from './data-dir/layout.js';
import { freePort } from './free-port.js';
import type { Exit, LaunchedProcess } from './processes/launch.js';
import { PROGRAMS, type ServerName } from './programs/catalogue.js';
import type { Endpoint } from './servers/server-definition.js';
import { PortTakenError, SERVERS, startServer } from './start-server.js';
import pRetry, { type Options } from 'p-retry';

/** Another program can take a port between our choosing it and the server binding it. */
const ON_ANOTHER_PORT: Options = {
  retries: 2,
  minTimeout: 0,
  shouldRetry: ({ error }) => error instanceof PortTakenError,
};
/** A pending retry must not keep the program alive once it has stopped its servers. */
const UNTIL_RESTARTED: Options = { retries: Infinity, minTimeout: 200, maxTimeout: 10_000, unref: true };
/** Keeps a server that dies as soon as it is ready from spinning. */
const RESTART_DELAY_MS = 100;

export interface Observer {
  say(line: string): void;
  onPidChanged(): void;
}

/** One server, kept running at one URL until it is halted. */
export class SupervisedServer {
  #process: LaunchedProcess | undefined;
  #shouldRun = true;
  /** Changes run one at a time, so that a halt cannot miss a process that is still starting. */
  readonly #changes = new Mutex();

  static async start(name: ServerName, dataDir: string, observer: Observer): Promise<SupervisedServer> {
    const paths = serverPaths(dataDir, name);
    await mkdir(paths.home, { recursive: true, mode: 0o700 });
    const password = await passwordIn(paths.passwordFile);

    return pRetry(async () => {
      const server = new SupervisedServer(name, paths, { port: await freePort(), password }, observer);
      await server.resume();
      return server;
    }, ON_ANOTHER_PORT);
  }

  private constructor(
    readonly name: ServerName,
    private readonly paths: ServerPaths,
    private readonly endpoint: Endpoint,
    private readonly observer: Observer,
  ) {}

  get url(): string {
    return SERVERS[this.name].url(this.endpoint);
  }

  get pid(): number | undefined {
    return this.#process?.pid;
  }

  unref(): void {
    this.#process?.unref();
  }

  resume(): Promise<void> {
    this.#shouldRun = true;
    return this.#changes.runExclusive(() => this.#ensureRunning());
  }

  halt({ wipe = false } = {}): Promise<void> {
    this.#shouldRun = false;
    return this.#changes.runExclusive(async () => {
      const running = this.#process;
      this.#setProcess(undefined);
      await running?.end();
      if (wipe) await rm(this.paths.data, { recursive: true, force: true });
    });
  }

  async #ensureRunning(): Promise<void> {
    if (this.#process || !this.#shouldRun) return;
    const started = await startServer(this.name, this.paths, this.endpoint);
    this.#setProcess(started);
    void started.exited.then(async (exit) => {
      if (this.#process === started) await this.#restartAfter(exit);
    });
  }

  async #restartAfter({ description }: Exit): Promise<void> {
    this.#setProcess(undefined);
    this.observer.say(`${PROGRAMS[this.name].title} stopped unexpectedly (${description}); restarting it.`);

    await sleep(RESTART_DELAY_MS, undefined, { ref: false });
    await pRetry(() => this.#changes.runExclusive(() => this.#ensureRunning()), {
      ...UNTIL_RESTARTED,
      onFailedAttempt: ({ error }) => this.observer.say(error.message),
    });
  }

  #setProcess(next: LaunchedProcess | undefined): void {
    if (next === this.#process) return;
    this.#process = next;
    this.observer.onPidChanged();
  }
}
