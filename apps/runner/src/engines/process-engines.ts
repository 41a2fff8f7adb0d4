import { chmod, copyFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { preflightFailed } from '../jobs/job-ending.js';
import type { RunnerSettings } from '../settings/settings.js';
import { findBrowser } from './browser.js';
import { digestOfFile, makeWorkDirectory } from './files.js';
import type { Engines, PreparedEngine } from './engines.js';

const INHERITED_VALUES = ['PATH', 'LANG', 'TZ', 'SVC_CHROMIUM_SANDBOX'];
/** How an engine comes to trust a private certificate authority. */
const INHERITED_PATHS = ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE'];

export const processEngines = (settings: Pick<RunnerSettings, 'engineFiles' | 'usesBrowser'>): Engines => ({
  check: () => Promise.resolve(),
  describe: async ({ imageDigest }) =>
    `${await findByDigest(imageDigest, settings.engineFiles)} has its digest.`,
  // A process leaves no orphan, since its watchdog kills it when the runner dies.
  removeOrphans: () => Promise.resolve([]),
  prepare: ({ imageDigest }) => prepareCopy(imageDigest, settings.engineFiles, findBrowser(settings)),
});

/** Makes a private copy of the one file, among the runner's own, that has the digest. */
async function prepareCopy(
  digest: string,
  engineFiles: readonly string[],
  browserPath: string | undefined,
): Promise<PreparedEngine> {
  const original = await findByDigest(digest, engineFiles);
  const { directory, remove } = await makeWorkDirectory();

  const file = join(directory, basename(original));
  try {
    await copyFile(original, file);
    await chmod(file, 0o500);
    // The copy is what runs, and the original may have been replaced since it was hashed.
    if ((await digestOfFile(file)) !== digest) {
      throw preflightFailed(`Wrong engine digest: ${basename(original)} has just changed. Scan again.`);
    }
  } catch (error) {
    await remove();
    throw error;
  }

  const invocation = /\.[cm]?js$/.test(file)
    ? { command: process.execPath, args: [file] }
    : { command: file, args: [] };
  const env = { ...cleanEnvironment(directory), ...(browserPath && { SVC_CHROMIUM_PATH: browserPath }) };
  return { ...invocation, directory, env, remove };
}

async function findByDigest(digest: string, engineFiles: readonly string[]): Promise<string> {
  const others: string[] = [];
  for (const file of engineFiles) {
    const actual = await digestOfFile(file).catch(() => 'unreadable');
    if (actual === digest) return file;
    others.push(`${basename(file)} is ${actual}`);
  }
  throw preflightFailed(
    `Wrong engine digest: this runner has no engine file with the digest ${digest}. ` +
      'Add that file to SVC_RUNNER_ENGINE_FILES, or pin one of its engines on the server ' +
      `(${others.join('; ') || 'it has none'}).`,
  );
}

/** Built from a list of what is allowed, because the runner's own environment holds its token. */
function cleanEnvironment(directory: string): Record<string, string> {
  const env: Record<string, string> = { HOME: directory, TMPDIR: directory };
  for (const [name, value] of Object.entries(process.env)) {
    if (!value) continue;
    if (INHERITED_VALUES.includes(name)) env[name] = value;
    // Made absolute, since the engine starts in another directory.
    if (INHERITED_PATHS.includes(name)) env[name] = resolve(value);
  }
  return env;
}
