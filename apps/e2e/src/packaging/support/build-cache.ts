import { copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inFreshShell, REPOSITORY } from './packages.js';

/** Left to be built, so that packing is still shown to be able to run the compiler. */
const LAST_TASK = '@sortie/standalone#build';

/**
 * Makes a cache for turbo of what this repository has built. A result is keyed by its sources, so a clone that has
 * other sources builds its own.
 */
export async function copyBuildCache(to) {
  const turbo = join(REPOSITORY, 'node_modules/.bin/turbo');
  const dryRun = ['TURBO_TELEMETRY_DISABLED=1', turbo, 'run', LAST_TASK, '--dry=json'];
  const { tasks } = JSON.parse(await inFreshShell(REPOSITORY, 'env', ...dryRun));
  const hashes = tasks.filter(({ taskId }) => taskId !== LAST_TASK).map(({ hash }) => hash);

  // Every work tree uses the cache of the main one.
  const gitFolder = await inFreshShell(REPOSITORY, 'git', 'rev-parse', '--git-common-dir');
  const from = resolve(REPOSITORY, gitFolder, '../.turbo/cache');
  mkdirSync(to);
  for (const file of existsSync(from) ? readdirSync(from) : []) {
    if (hashes.some((hash) => file.startsWith(hash))) copyFileSync(join(from, file), join(to, file));
  }
}
