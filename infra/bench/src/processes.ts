import { readdirSync, readFileSync } from 'node:fs';

/** Linux counts a process's time in hundredths of a second. */
const MS_PER_TICK = 10;

/** Empty once the process has ended. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

function statOf(pid: number) {
  // The name, in brackets, may hold spaces.
  const fields = readProc(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ')
    .map(Number);
  const [user = 0, system = 0, endedUser = 0, endedSystem = 0] = fields.slice(11, 15);
  return { parent: fields[1], own: user + system, endedChildren: endedUser + endedSystem };
}

/** The process and all its descendants. */
export function familyOf(pid: number): number[] {
  const everyone = readdirSync('/proc')
    .map(Number)
    .filter(Number.isInteger)
    .map((each) => ({ pid: each, parent: statOf(each).parent }));
  const family = [pid];
  for (const member of family)
    family.push(...everyone.filter(({ parent }) => parent === member).map((child) => child.pid));
  return family;
}

export const cpuMsOf = (pid: number): number => statOf(pid).own * MS_PER_TICK;

export const cpuMsOfFamily = (pid: number): number =>
  familyOf(pid)
    .map(statOf)
    .reduce((sum, { own, endedChildren }) => sum + (own + endedChildren) * MS_PER_TICK, 0);

/** Resident memory in MiB: now, and the most that it has ever been. */
export function memoryOf(pid: number): { now: number; peak: number } {
  const status = readProc(pid, 'status');
  const read = (name: string) => Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(status)?.[1] ?? 0) / 1024;
  return { now: read('VmRSS'), peak: read('VmHWM') };
}
