import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { findExecutables } from '@sortie/local-servers';

/** Programs that Debian lacks or has too old, each with its package on conda-forge. */
const PACKAGES = {
  actionlint: 'actionlint',
  'docker-compose': 'docker-compose',
};

const CACHE = fileURLToPath(new URL('../../../node_modules/.cache/conda-forge/', import.meta.url));

/**
 * The path of the program: the machine's own, or else conda-forge's, which the first call installs.
 * Without micromamba it is `undefined` after a notice, so that tests can be skipped. In CI that is a failure.
 */
export async function condaProgram(name: keyof typeof PACKAGES): Promise<string | undefined> {
  const prefix = join(CACHE, PACKAGES[name]);
  const cached = join(prefix, 'bin', name);
  const [present] = [...findExecutables([name]), ...findExecutables([name], [join(prefix, 'bin')])];
  if (present) return present;

  const [micromamba] = findExecutables(['micromamba']);
  if (micromamba) {
    await install(micromamba, PACKAGES[name], prefix);
    return cached;
  }

  const problem = `${name} is not installed, and neither is micromamba, which would fetch it.`;
  if (process.env.CI) throw new Error(problem);
  process.stderr.write(`${problem} Skipping the tests that need it.\n`);
  return undefined;
}

/** Installs beside the final place, so that an interruption or a second worker never leaves half of it there. */
async function install(micromamba: string, packageName: string, prefix: string): Promise<void> {
  process.stderr.write(`Installing ${packageName} from conda-forge with micromamba.\n`);
  await mkdir(CACHE, { recursive: true });
  const folder = await mkdtemp(`${prefix}-`);
  const draft = join(folder, 'prefix');
  try {
    await promisify(execFile)(micromamba, [
      ...['create', '--yes', '--quiet', '--prefix', draft],
      ...['--override-channels', '--channel', 'conda-forge', packageName],
    ]);
    await rename(draft, prefix);
  } catch (error) {
    if (!existsSync(prefix)) throw error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
