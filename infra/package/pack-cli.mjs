// `npm run pack:cli -- [FOLDER]`: installs, builds, packs the small package, and prints the tarball's path.
import '../bootstrap/require-node.mjs';
import { resolve } from 'node:path';
import { build } from '../bootstrap/build.mjs';
import { install } from '../bootstrap/install.mjs';
import { packCli } from './cli-package.mjs';

// npm runs a script at the root, and a relative path means one from where the command was typed.
const destination = resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? '.');

try {
  await install();
  await build('@sortie/cli');
  console.log(await packCli(destination));
} catch (error) {
  console.error(`The CLI cannot be packed: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
