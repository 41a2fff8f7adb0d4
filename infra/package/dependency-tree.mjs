import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readJson } from '../bootstrap/repository.mjs';

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {string} [license]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [optionalDependencies]
 * @property {Record<string, string>} [peerDependencies]
 * @property {Record<string, { optional?: boolean }>} [peerDependenciesMeta]
 */

/** @param {string} folder */
export const manifestIn = (folder) => /** @type {Manifest} */ (readJson(join(folder, 'package.json')));

/** @param {string} name */
export const isWorkspace = (name) => name.startsWith('@sortie/');

/**
 * Arranges a workspace and all that it needs at run time, in the versions that pnpm installed from the lockfile.
 * pnpm's own arrangement is made of symbolic links, which a tarball cannot hold. So each package goes at the top, or
 * inside the one that needs it if another version is in the way.
 *
 * @param {string} workspace Its folder.
 * @returns {Map<string, string>} Each path, such as `node_modules/a/node_modules/b`, and the folder that belongs there.
 */
export function dependencyTree(workspace) {
  const tree = new Map([[join('node_modules', manifestIn(workspace).name), workspace]]);

  // The loop also visits what it adds, so a package is settled before any that is nested in it.
  for (const [path, folder] of tree) {
    for (const name of neededBy(manifestIn(folder))) {
      const wanted = installedFor(folder, name);
      const nearest = lookupPaths(path, name).find((candidate) => tree.has(candidate));
      if (nearest === undefined) tree.set(join('node_modules', name), wanted);
      else if (tree.get(nearest) !== wanted) tree.set(join(path, 'node_modules', name), wanted);
    }
  }
  return tree;
}

/**
 * What is optional stays out. That is native code for one kind of machine, and tools such as Prisma's and TypeScript's.
 *
 * @param {Manifest} manifest
 */
function neededBy({ dependencies, optionalDependencies = {}, peerDependencies, peerDependenciesMeta }) {
  const peers = Object.keys(peerDependencies ?? {}).filter((name) => !peerDependenciesMeta?.[name]?.optional);
  return [...Object.keys(dependencies ?? {}), ...peers].filter(
    (name) => !(name in optionalDependencies) && !name.startsWith('@types/'),
  );
}

/**
 * @param {string} folder
 * @param {string} name
 */
function installedFor(folder, name) {
  const found = lookupPaths(folder, name).find((candidate) => existsSync(candidate));
  if (found === undefined) throw new Error(`${name}, which ${folder} needs, is not installed.`);
  return realpathSync(found);
}

/**
 * Where Node looks for a package that is imported from a folder, nearest first.
 *
 * @param {string} folder
 * @param {string} name
 * @returns {string[]}
 */
function lookupPaths(folder, name) {
  const parent = dirname(folder);
  return [join(folder, 'node_modules', name), ...(parent === folder ? [] : lookupPaths(parent, name))];
}
