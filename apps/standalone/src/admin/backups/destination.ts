import { createWriteStream } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { checkWritable, reasonOf, STANDARD_STREAM, UsageError } from '@sortie/cli';
import { makeWorkFolder } from './archive.js';
import type { Task } from './task.js';

/** Refuses a place that a backup cannot go to, before any work is done. */
export const prepareDestination = (file: string, task: Task) =>
  file === STANDARD_STREAM ? standardOutput(task) : ordinaryFile(file, task);

async function standardOutput(task: Task) {
  if (process.stdout.isTTY) throw new UsageError("A backup cannot go to a terminal: give a file's name.");
  const name = 'standard output';
  return {
    name,
    workFolder: await makeWorkFolder(tmpdir(), task),
    write: (bytes: AsyncIterable<Buffer>) =>
      pipeline(bytes, process.stdout, { end: false, signal: task.signal }).catch(failed(name)),
  };
}

/** Written beside its place and renamed, so that an earlier file of that name gives way only to a whole backup. */
async function ordinaryFile(name: string, task: Task) {
  await checkWritable(name);
  const existing = await stat(name).catch(() => undefined);
  if (existing && !existing.isFile()) {
    throw new UsageError(`Cannot write ${name}: it is not an ordinary file. For standard output, give -.`);
  }
  const path = existing ? await realpath(name) : resolve(name);
  const workFolder = await makeWorkFolder(dirname(path), task);

  async function write(bytes: AsyncIterable<Buffer>): Promise<void> {
    const draft = join(workFolder, 'draft');
    await pipeline(bytes, createWriteStream(draft, { mode: 0o600, flush: true }), { signal: task.signal });
    await rename(draft, path);
    // The new name outlasts a power cut only once its folder is on disk too. Not every file system can say so.
    const folder = await open(dirname(path));
    await folder.sync().catch(() => undefined);
    await folder.close();
  }
  return { name, workFolder, write: (bytes: AsyncIterable<Buffer>) => write(bytes).catch(failed(name)) };
}

const failed =
  (name: string) =>
  (error: unknown): never => {
    throw new Error(`Could not write to ${name}: ${reasonOf(error)}.`, { cause: error });
  };
