import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, ROOT } from './repository.mjs';
import { run } from './run.mjs';

/** Inside node_modules, so that deleting that folder forgets the install too. */
const STAMP_FILE = join(ROOT, 'node_modules/.sortie-install');

/** Installs exactly what the lockfile lists, unless the last install was from the same files. */
export async function install() {
  const stamp = stampOfInputs();
  if (existsSync(STAMP_FILE) && readFileSync(STAMP_FILE, 'utf8') === stamp) return;

  const { packageManager } = /** @type {{ packageManager: string }} */ (readJson(join(ROOT, 'package.json')));
  console.error(`Installing dependencies with ${packageManager}…`);
  rmSync(STAMP_FILE, { force: true });
  await run('npx', ['--yes', packageManager, 'install', '--frozen-lockfile', '--prod=false'], {
    quiet: true,
    env: {
      // With CI set, pnpm never stops to ask a question.
      CI: 'true',
      // `npm start --silent` is inherited, and would hide the reason for a failure.
      npm_config_loglevel: 'warn',
    },
  });
  writeFileSync(STAMP_FILE, stamp);
}

function stampOfInputs() {
  const manifests = ['apps', 'packages'].flatMap((folder) =>
    readdirSync(join(ROOT, folder)).map((workspace) => join(folder, workspace, 'package.json')),
  );
  // Some dependencies are native programs, chosen for the machine.
  const hash = createHash('sha256').update(`${process.platform} ${process.arch}`);
  for (const file of [
    'pnpm-lock.yaml',
    'pnpm-workspace.yaml',
    'package.json',
    'infra/package.json',
    'infra/bench/package.json',
    ...manifests,
  ]) {
    if (existsSync(join(ROOT, file))) hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}
