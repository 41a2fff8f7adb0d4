import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** A zombie counts as gone: in a container, there may be no init process to reap it. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
  } catch {
    return false;
  }
}

/** For what sends no event, such as the death of a process that is not our child. */
export async function eventually(condition) {
  for (let attempt = 0; attempt < 1000; attempt++) {
    if (condition()) return;
    await sleep(20);
  }
  throw new Error(`This never became true: ${condition}`);
}
