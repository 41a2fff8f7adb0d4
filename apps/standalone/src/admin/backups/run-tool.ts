import { execFile } from 'node:child_process';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '@sortie/domain';

/** Runs pg_dump or pg_restore on one database. */
export async function runTool(path: string, url: string, args: string[], signal: AbortSignal): Promise<void> {
  const { address, password } = forLibpq(url);
  try {
    await promisify(execFile)(path, [`--dbname=${address}`, '--no-password', ...args], {
      env: { ...process.env, ...(password && { PGPASSWORD: password }) },
      signal,
    });
  } catch (error) {
    const { stderr = '' } = error as { stderr?: string };
    const [complaint] = /(?<=error: ).*/.exec(stderr) ?? [stderr.trim() || messageOf(error)];
    throw new Error(`${basename(path)} failed on ${new URL(url).pathname.slice(1)} (${complaint}).`, {
      cause: error,
    });
  }
}

/** Without the password, which anyone could read in the list of processes, or what only node-postgres understands. */
export function forLibpq(databaseUrl: string): { address: string; password: string } {
  const url = new URL(databaseUrl);
  const query = url.searchParams;
  const password = query.get('password') ?? decodeURIComponent(url.password);

  url.password = '';
  query.delete('password');
  query.delete('uselibpqcompat');
  if (query.get('sslmode') === 'no-verify') query.set('sslmode', 'require');
  // libpq does not read a plus as a space.
  url.search = query.toString().replaceAll('+', '%20');
  return { address: url.href, password };
}
