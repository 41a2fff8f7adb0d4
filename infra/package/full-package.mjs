import { join } from 'node:path';
import { ROOT } from '../bootstrap/repository.mjs';
import { dependencyTree } from './dependency-tree.mjs';
import { writeDistFolder } from './dist-folder.mjs';
import { shippedFiles } from './shipped-files.mjs';

/**
 * Writes the `dist` of the full package from a built clone. The services are copied and not bundled, because they
 * find their migrations, workers and pages by relative paths.
 *
 * @param {string} dist
 */
export function writeFullDist(dist) {
  const tree = dependencyTree(join(ROOT, 'apps/standalone'));
  const packages = [...tree].map(([path, folder]) => ({ path, folder, files: shippedFiles(folder) }));
  writeDistFolder(dist, '@sortie/standalone', packages);
}
