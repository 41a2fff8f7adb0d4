import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Writes a package's `dist` afresh. Its `node_modules` is in there because npm would manage one at the top: it would
 * ask a registry about the libraries, and run their install scripts.
 *
 * @param {string} dist
 * @param {string} command The workspace whose `sortie` command this is.
 * @param {{ path: string, folder: string, files: string[] }[]} packages
 */
export function writeDistFolder(dist, command, packages) {
  rmSync(dist, { recursive: true, force: true });
  for (const { path, folder, files } of packages) copyFiles(files, folder, join(dist, path));
  writeFileSync(join(dist, 'sortie.mjs'), `import './node_modules/${command}/bin/sortie.js';\n`);
}

/**
 * @param {string[]} files
 * @param {string} from
 * @param {string} to
 */
export function copyFiles(files, from, to) {
  for (const file of files) {
    mkdirSync(dirname(join(to, file)), { recursive: true });
    copyFileSync(join(from, file), join(to, file));
  }
}
