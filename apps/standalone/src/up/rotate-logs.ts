import { appendFileSync, closeSync, fstatSync, openSync, readSync, statSync, truncateSync } from 'node:fs';
import { copyFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { MEBIBYTE } from '@sortie/contracts';

const MAX_LOG_BYTES = 50 * MEBIBYTE;
const PREVIOUS = '.previous.log';

export const previousLogOf = (path: string): string => path.replace(/\.log$/, PREVIOUS);

/** Moves what each full log holds to its `.previous.log`. It copies, since the servers never open theirs again. */
export async function rotateLogs(folder: string, maxBytes = MAX_LOG_BYTES): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (!name.endsWith('.log') || name.endsWith(PREVIOUS) || statSync(path).size <= maxBytes) continue;

    const previous = previousLogOf(path);
    await copyFile(path, previous);
    // With no pause between the two, only another process's line from this very instant can be lost.
    appendFileSync(previous, readFrom(path, statSync(previous).size));
    truncateSync(path);
  }
}

function readFrom(path: string, position: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const rest = Buffer.alloc(fstatSync(file).size - position);
    return rest.subarray(0, readSync(file, rest, { position }));
  } finally {
    closeSync(file);
  }
}
