import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { hasCode } from '../errors.js';

/** Pids are reused, so a process is known by its pid and its start time together. */
export interface ProcessIdentity {
  pid: number;
  startTime: string;
}

/** The identity of the live process with this pid. A zombie has none. */
export function identify(pid: number): ProcessIdentity | undefined {
  if (!Number.isInteger(pid) || pid <= 0) return undefined;
  const { state, startTime } = process.platform === 'linux' ? askProcfs(pid) : askPs(pid);
  return state && startTime && !/^[ZX]/.test(state) ? { pid, startTime } : undefined;
}

/** Whether a process has this pid and has not exited. A zombie is not alive. */
export function isAlive(pid: number): boolean {
  return identify(pid) !== undefined;
}

export function isStillRunning({ pid, startTime }: ProcessIdentity): boolean {
  return identify(pid)?.startTime === startTime;
}

interface ProcessStatus {
  state?: string;
  startTime?: string;
}

const STATE_FIELD = 3;
const START_TIME_FIELD = 22;

function askProcfs(pid: number): ProcessStatus {
  let stat: string;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ESRCH')) return {};
    throw error;
  }
  // The field before the state is the program's name, which may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  // The start time counts ticks since boot, so it only means something beside the boot's id.
  const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
  return { state: fields[0], startTime: [boot, fields[START_TIME_FIELD - STATE_FIELD]].join('+') };
}

function askPs(pid: number): ProcessStatus {
  const { stdout } = spawnSync('/bin/ps', ['-o', 'stat=', '-o', 'lstart=', '-p', String(pid)], {
    encoding: 'utf8',
    env: { LC_ALL: 'C', TZ: 'UTC' },
  });
  const [state, ...date] = stdout.trim().split(/\s+/);
  return { state, startTime: date.join(' ') };
}

/** Writes down which process has this pid. Synchronous, so that it can follow a spawn with no gap. */
export function recordProcess(file: string, pid: number): ProcessIdentity | undefined {
  const identity = identify(pid);
  if (identity) writeFileSync(file, `${identity.pid}\n${identity.startTime}\n`, { mode: 0o600 });
  return identity;
}

/** The process that a file records, if it is still running. A missing or torn file records none. */
export function runningProcessIn(file: string): ProcessIdentity | undefined {
  try {
    const [pid, startTime = ''] = readFileSync(file, 'utf8').split('\n');
    const identity = { pid: Number(pid), startTime };
    return isStillRunning(identity) ? identity : undefined;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    throw error;
  }
}
