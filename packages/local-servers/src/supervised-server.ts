import { mkdir, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@sortie/domain';
import { serverPaths, type ServerPaths } from './data-dir/layout.js';
import { passwordIn } from './data-dir/password.js';
import { freePort } from './free-port.js';
import type { Exit, LaunchedProcess } from './processes/launch.js';
import { PROGRAMS, type ServerName } from './programs/catalogue.js';
import { SERVERS } from './servers/index.js';
import type { Endpoint } from './servers/server-definition.js';
import { PortTakenError, startServer } from './start-server.js';

const PORT_ATTEMPTS = 3;
const FIRST_RESTART_DELAY_MS = 100;
const LONGEST_RESTART_DELAY_MS = 10_000;

export interface Observer {
  say(line: string): void;
  onPidChanged(): void;
}

/** One server, kept running at one URL until it is halted. */
export class SupervisedServer {
  #process: LaunchedProcess | undefined;
  #shouldRun = true;
  #lastChange: Promise<unknown> = Promise.resolve();

  static async start(name: ServerName, dataDir: string, observer: Observer): Promise<SupervisedServer> {
    const paths = serverPaths(dataDir, name);
    await mkdir(paths.home, { recursive: true, mode: 0o700 });
    const password = await passwordIn(paths.passwordFile);

    for (let attempt = 1; ; attempt++) {
      const server = new SupervisedServer(name, paths, { port: await freePort(), password }, observer);
      try {
        await server.resume();
        return server;
      } catch (error) {
        // Another process can take a port between our choosing it and the server binding it.
        if (!(error instanceof PortTakenError) || attempt === PORT_ATTEMPTS) throw error;
      }
    }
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
    return this.#inTurn(() => this.#ensureRunning());
  }

  halt({ wipe = false } = {}): Promise<void> {
    this.#shouldRun = false;
    return this.#inTurn(async () => {
      const running = this.#process;
      this.#setProcess(undefined);
      await running?.end();
      if (wipe) await rm(this.paths.data, { recursive: true, force: true });
    });
  }

  /** Changes run one at a time, so that a halt cannot miss a process that is still starting. */
  #inTurn(change: () => Promise<void>): Promise<void> {
    const result = this.#lastChange.then(change);
    this.#lastChange = result.catch(() => undefined);
    return result;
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

    for (let delay = FIRST_RESTART_DELAY_MS; ; delay = Math.min(delay * 2, LONGEST_RESTART_DELAY_MS)) {
      // A pending retry must not keep the program alive once it has stopped its servers.
      await sleep(delay, undefined, { ref: false });
      try {
        await this.#inTurn(() => this.#ensureRunning());
        return;
      } catch (error) {
        this.observer.say(messageOf(error));
      }
    }
  }

  #setProcess(next: LaunchedProcess | undefined): void {
    if (next === this.#process) return;
    this.#process = next;
    this.observer.onPidChanged();
  }
}
