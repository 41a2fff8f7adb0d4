import type { Account } from './account.js';
import { timed } from './timing.js';

const READ_EVERY_MS = 20;

/** Reads go out on time, answered or not. Waiting for each would count a long stall only once. */
export async function readDuring(
  account: Account,
  path: string,
  work: () => Promise<unknown>,
): Promise<number[]> {
  const reads: Promise<number>[] = [];
  const pace = setInterval(() => {
    const read = timed(() => account.read(path));
    // It is thrown below. Unhandled until then, it would end the process and leave the platform running.
    read.catch(() => undefined);
    reads.push(read);
  }, READ_EVERY_MS);
  await work().finally(() => clearInterval(pace));
  return Promise.all(reads);
}
