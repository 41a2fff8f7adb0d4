import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { LocalServersError } from '../errors.js';
import { findExecutables, requireServerProgram } from '../programs/find-program.js';

/** The folder of PostgreSQL's programs. Existing data can only be read by the major version that made it. */
export async function postgresBinariesFor(data: string): Promise<string> {
  const preferred = requireServerProgram('postgres');
  const versionFile = join(data, 'PG_VERSION');
  if (!existsSync(versionFile)) return folderOf(preferred);

  const needed = (await readFile(versionFile, 'utf8')).trim();
  for (const program of findExecutables(['postgres'])) {
    if ((await majorVersionOf(program)) === needed) return folderOf(program);
  }
  throw new LocalServersError(
    `The data in ${data} was made by PostgreSQL ${needed}, but this machine has ${await majorVersionOf(preferred)}: ` +
      `install PostgreSQL ${needed}, or move that folder away to start with an empty database.`,
  );
}

/** What is on PATH may be a lone link, with `initdb` beside its target. */
async function folderOf(program: string): Promise<string> {
  return dirname(await realpath(program));
}

export async function majorVersionOf(program: string): Promise<string> {
  const { stdout } = await promisify(execFile)(program, ['--version']);
  return /\d+/.exec(stdout)?.[0] ?? 'an unknown version';
}
