// npm runs this before it packs the repository: for `npm pack`, and for an install from a git URL.
import '../bootstrap/require-node.mjs';
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { build } from '../bootstrap/build.mjs';
import { install } from '../bootstrap/install.mjs';
import { ROOT } from '../bootstrap/repository.mjs';
import { writeFullDist } from './full-package.mjs';

/** npm hands its options down. These are about its own command, and would misdirect the build's npx and pnpm. */
const OPTION_OF_THE_CALLER = /^npm_config_(global|location|prefix|dry_run|force|json|omit|install_links)$/i;

/** Without --install-links, npm links the global package to a temporary clone, deletes that, and reports success. */
function refuseDoomedLink() {
  const isTemporaryClone = process.env._PACOTE_NO_PREPARE_ !== undefined;
  const installed = join(process.env.npm_config_global_prefix ?? '', 'lib/node_modules/sortie');
  if (isTemporaryClone && existsSync(installed) && realpathSync(installed) === ROOT) {
    throw new Error('to install from a git URL, run the same command with --install-links.');
  }
}

try {
  refuseDoomedLink();
  for (const name of Object.keys(process.env)) {
    if (OPTION_OF_THE_CALLER.test(name)) Reflect.deleteProperty(process.env, name);
  }
  await install();
  await build('@sortie/standalone');
  writeFullDist(join(ROOT, 'dist'));
} catch (error) {
  console.error(`Sortie cannot be packed: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
