// npm runs this before it packs the repository: for `npm pack`, and for an install from a git URL.
import '../bootstrap/require-node.mjs';
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { build } from '../bootstrap/build.mjs';
import { install } from '../bootstrap/install.mjs';
import { ROOT } from '../bootstrap/repository.mjs';
import { writeFullDist } from './full-package.mjs';

/** npm hands its options down. These are about its own command, and would misdirect the build's npx and pnpm. */
const OPTION_OF_THE_CALLER = /^npm_config_(global|location|prefix|dry_run|force|json|omit|ignore_scripts)$/i;

/** For a git URL, npm first runs an `npm install` of its own in a temporary clone, and then packs that clone. */
const isPreparingGitClone =
  process.env._PACOTE_NO_PREPARE_ !== undefined && process.env.npm_config_global === 'true';

/** Without --install-links, npm links the global package to that clone, deletes the clone, and reports success. */
function refuseDoomedLink() {
  const installed = join(process.env.npm_config_global_prefix ?? '', 'lib/node_modules/sortie');
  if (existsSync(installed) && realpathSync(installed) === ROOT) {
    throw new Error('to install from a git URL, run the same command with --install-links.');
  }
}

async function buildDist() {
  for (const name of Object.keys(process.env)) {
    if (OPTION_OF_THE_CALLER.test(name)) Reflect.deleteProperty(process.env, name);
  }
  await install();
  await build('@sortie/standalone');
  writeFullDist(join(ROOT, 'dist'));
}

try {
  // What that first step installs is overwritten, so building for it would only double the wait.
  if (isPreparingGitClone) refuseDoomedLink();
  else await buildDist();
} catch (error) {
  console.error(`Sortie cannot be packed: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
