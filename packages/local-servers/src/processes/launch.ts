import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, createReadStream, fstatSync, openSync, rmSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode } from '../errors.js';
import { isStillRunning, type ProcessIdentity, recordProcess } from './identity.js';

export interface SystemUser {
  uid: number;
  gid: number;
}

export interface Command {
  program: string;
  args: string[];
  cwd: string;
  runAs?: SystemUser;
  /** A folder that the program finds already open, as `OPEN_FOLDER`. */
  openFolder?: string;
}

/** Where, on Linux, a launched program reaches its `openFolder`: the descriptor after standard error. */
export const OPEN_FOLDER = '/proc/self/fd/3';

export interface LaunchOptions {
  logFile: string;
  /** Holds the process's identity while it runs, for whoever must clear up after a crash. */
  recordFile: string;
  /** From the politest to the bluntest. */
  stopSignals: readonly [NodeJS.Signals, ...NodeJS.Signals[]];
}

export interface Exit {
  succeeded: boolean;
  description: string;
}

export type LaunchedProcess = ReturnType<typeof launch>;

/** Runs a program in a process group of its own, where the terminal's Ctrl-C does not reach it. */
export function launch(command: Command, options: LaunchOptions) {
  const { logFile, recordFile, stopSignals } = options;
  const log = openSync(logFile, 'a', 0o600);
  const logStart = fstatSync(log).size;
  const child = spawnDetached(command, log);
  const identity = recordOrKill(child, recordFile);

  // Covers `process.exit()` and uncaught errors. After a SIGKILL, the record is all that is left.
  const askToStop = () => {
    if (identity) signalProcess(identity, stopSignals[0]);
  };
  process.once('exit', askToStop);

  const exited = new Promise<Exit>((resolve) => {
    child.once('error', (error) => resolve({ succeeded: false, description: error.message }));
    child.once('exit', (code, signal) =>
      resolve({ succeeded: code === 0, description: signal ?? `exit code ${String(code)}` }),
    );
  }).finally(() => {
    process.off('exit', askToStop);
    rmSync(recordFile, { force: true });
  });

  return {
    pid: child.pid,
    exited,
    /** What this process has logged so far, without what earlier ones left in the file. */
    output: () => text(createReadStream(logFile, { start: logStart })),
    unref: () => child.unref(),
    async end() {
      if (identity) await endProcess(identity, stopSignals);
      await exited;
    },
  };
}

/** A process that cannot be recorded, say on a full disk, could never be found again. */
function recordOrKill(child: ChildProcess, recordFile: string) {
  try {
    return child.pid === undefined ? undefined : recordProcess(recordFile, child.pid);
  } catch (error) {
    child.kill('SIGKILL');
    throw error;
  }
}

function spawnDetached({ program, args, cwd, runAs, openFolder }: Command, log: number) {
  const folders = openFolder === undefined ? [] : [openSync(openFolder, 'r')];
  try {
    return spawn(program, args, {
      ...runAs,
      cwd,
      detached: true,
      stdio: ['ignore', log, log, ...folders],
      // Servers get none of our secrets or the user's PG* settings, and log in the English that we read.
      env: { PATH: process.env.PATH, LC_ALL: 'C' },
    });
  } finally {
    for (const descriptor of [log, ...folders]) closeSync(descriptor);
  }
}

/** Long enough for PostgreSQL's last checkpoint on a busy disk. */
const STOP_TIMEOUT_MS = 15_000;
const POLL_MS = 15;

/** Sends each signal in turn, and then SIGKILL, until the process has gone. */
export async function endProcess(target: ProcessIdentity, signals: readonly NodeJS.Signals[]): Promise<void> {
  for (const signal of [...signals, 'SIGKILL'] as const) {
    signalProcess(target, signal);
    const deadline = performance.now() + STOP_TIMEOUT_MS;
    while (performance.now() < deadline) {
      if (!isStillRunning(target)) return;
      await sleep(POLL_MS);
    }
  }
}

/** Signals the process, and never another that has since been given its pid. */
export function signalProcess(target: ProcessIdentity, signal: NodeJS.Signals): void {
  try {
    if (isStillRunning(target)) process.kill(target.pid, signal);
  } catch (error) {
    if (!hasCode(error, 'ESRCH')) throw error;
  }
}
