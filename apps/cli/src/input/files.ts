import { constants, createReadStream, openAsBlob } from 'node:fs';
import { access, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { MAX_IMPORT_BYTES, MEBIBYTE } from '@sortie/contracts';
import { messageOf } from '@sortie/domain';
import { UsageError } from '../exit-error.js';

export const STANDARD_STREAM = '-';

const REASONS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EACCES: 'permission is denied',
  EISDIR: 'it is a folder',
};

/** Why a file could not be used, to end a sentence with. */
export const reasonOf = (error: unknown): string =>
  REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);

/** A file is read as it is sent. A pipe is held in memory, since a retry has to send it again. */
export async function openUpload(path: string): Promise<Blob> {
  try {
    if (path === STANDARD_STREAM) {
      if (process.stdin.isTTY) throw new Error('nothing is piped to it');
      return await drain(process.stdin);
    }
    const stats = await stat(path);
    if (!stats.isFile()) return await drain(createReadStream(path));
    checkSize(stats.size);
    await access(path, constants.R_OK);
    return await openAsBlob(path);
  } catch (error) {
    throw new UsageError(
      `Cannot import ${path === STANDARD_STREAM ? 'standard input' : path}: ${reasonOf(error)}.`,
    );
  }
}

async function drain(stream: AsyncIterable<Buffer>): Promise<Blob> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return new Blob(chunks);
}

function checkSize(bytes: number): void {
  if (bytes > MAX_IMPORT_BYTES) throw new Error(`it is over the limit of ${MAX_IMPORT_BYTES / MEBIBYTE} MiB`);
}

/** Creates nothing, so that a command that then fails leaves no empty file to be taken for a result. */
export async function checkWritable(path: string): Promise<void> {
  try {
    if (path === '' || path === STANDARD_STREAM || path.endsWith('/')) throw new Error("give a file's name");
    const existing = await stat(path).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    });
    if (existing?.isDirectory()) throw new Error('it is a folder');
    await access(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}

export async function saveDownload(path: string, download: Blob): Promise<void> {
  try {
    await writeFile(path, download.stream());
  } catch (error) {
    throw new Error(`Could not write ${path}: ${reasonOf(error)}.`, { cause: error });
  }
}
