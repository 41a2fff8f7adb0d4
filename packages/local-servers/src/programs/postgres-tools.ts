import { LocalServersError } from '../errors.js';
import { majorVersionOf } from '../servers/postgres-binaries.js';
import { findExecutables, programFolders } from './find-program.js';

/**
 * The oldest copy that is at least of this major version. An older one cannot read the data, and a newer one may
 * write what the server cannot read.
 */
export async function findPostgresTool(
  name: 'pg_dump' | 'pg_restore',
  neededMajor: number,
  folders = programFolders(),
): Promise<{ path: string; major: number }> {
  const found = [];
  for (const path of findExecutables([name], folders)) {
    // Debian's wrapper fails when no version is installed behind it.
    const major = Number(await majorVersionOf(path).catch(() => undefined));
    if (major === neededMajor) return { path, major };
    if (major) found.push({ path, major });
  }

  found.sort((a, b) => a.major - b.major);
  const tool = found.find(({ major }) => major > neededMajor);
  if (tool) return tool;
  const newest = found.at(-1);
  throw new LocalServersError(
    `This needs ${name} ${neededMajor} or later, and this machine has ${newest ? `only ${newest.major}` : 'none'}: ` +
      `install PostgreSQL's client programs, such as Debian's postgresql-client-${neededMajor}.`,
  );
}
