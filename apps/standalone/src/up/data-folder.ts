import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { newSecret, StartupError } from '@sortie/service-kit';
import { z } from 'zod';
import { previousLogOf, rotateLogs } from './rotate-logs.js';

const ROTATION_CHECK_MS = 60_000;

/** What `sortie up` needs in order to go on with the same account, runner and demo target. None of it is secret. */
export const launcherIds = z.object({
  accountId: z.string().optional(),
  runnerId: z.string().optional(),
  demoPort: z.int().optional(),
  hasScannedDemo: z.boolean().optional(),
});

/** What one start remembers for the next. */
const launcherState = z.looseObject({
  ...launcherIds.shape,
  adminToken: z.string().default(newSecret),
  jobTokenSecret: z.string().default(newSecret),
  encryptionKey: z.string().default(newSecret),
  /** Keys that a restored backup may still need. */
  oldEncryptionKeys: z.array(z.string()).optional(),
  apiKey: z.string().optional(),
  launcherKey: z.string().optional(),
  runnerToken: z.string().optional(),
});
type LauncherState = z.infer<typeof launcherState>;

/** The launcher's files in SVC_DATA_DIR. The servers keep their own beside them. */
export class DataFolder {
  readonly credentialsPath: string;
  readonly pidsPath: string;
  readonly logPath: string;
  readonly statePath: string;
  #state = launcherState.parse({});
  #pids: Record<string, number> = {};
  #isPublished = false;
  #rotation?: NodeJS.Timeout;

  constructor(path: string) {
    this.credentialsPath = join(path, 'credentials.json');
    this.pidsPath = join(path, 'pids.json');
    this.logPath = join(path, 'logs', 'sortie.log');
    this.statePath = join(path, 'state.json');
  }

  get state(): Readonly<LauncherState> {
    return this.#state;
  }

  /** The current one first. */
  get encryptionKeys(): string[] {
    return [this.#state.encryptionKey, ...(this.#state.oldEncryptionKeys ?? [])];
  }

  open(): void {
    // A crash leaves it behind, and the gateway takes it to mean that the start has finished.
    rmSync(this.pidsPath, { force: true });
    mkdirSync(dirname(this.logPath), { recursive: true });
    this.keepOutOfGit();
    if (existsSync(this.logPath)) renameSync(this.logPath, previousLogOf(this.logPath));
    // A failure, say on a full disk, leaves the log as it was until the next check.
    const rotate = () => void rotateLogs(dirname(this.logPath)).catch(() => undefined);
    this.#rotation = setInterval(rotate, ROTATION_CHECK_MS).unref();
    this.load();
    this.remember({});
  }

  /** The default folder appears wherever `sortie` is run, often in someone's repository, and it holds secrets. */
  keepOutOfGit(): void {
    const folder = dirname(this.statePath);
    const path = join(folder, '.gitignore');
    if (basename(folder) === '.data' && !existsSync(path)) writeFileSync(path, '*\n');
  }

  /** Changes nothing on disk, so it is safe while Sortie is up. False if the folder has never been used. */
  load(): boolean {
    const exists = existsSync(this.statePath);
    if (exists) this.#state = this.#readState();
    return exists;
  }

  remember(changes: Partial<LauncherState>): void {
    this.#state = { ...this.#state, ...changes };
    writePrivately(this.statePath, this.#state);
  }

  notePids(pids: Record<string, number>): void {
    this.#pids = { ...this.#pids, ...pids };
    if (this.#isPublished) writePrivately(this.pidsPath, this.#pids);
  }

  /** The pids go last, because their file is what lets `/readyz` answer 200. */
  publish(credentials: Record<'baseUrl' | 'apiKey' | 'adminToken' | 'natsUrl', string>): void {
    writePrivately(this.credentialsPath, credentials);
    this.#isPublished = true;
    this.notePids({});
  }

  close(): void {
    clearInterval(this.#rotation);
    this.#isPublished = false;
    rmSync(this.pidsPath, { force: true });
  }

  #readState(): LauncherState {
    try {
      return launcherState.parse(JSON.parse(readFileSync(this.statePath, 'utf8')));
    } catch {
      throw new StartupError(
        `${this.statePath} is damaged: restore it, or delete it to get new keys and lose the integrations' credentials.`,
      );
    }
  }
}

/** Renamed into place, so that a reader or a crash never meets half a file. */
function writePrivately(path: string, content: object): void {
  writeFileSync(`${path}.new`, `${JSON.stringify(content, null, 2)}\n`, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
}
