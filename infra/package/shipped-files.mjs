import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isWorkspace, manifestIn } from './dependency-tree.mjs';

const NEVER_SHIPPED = [
  // Hidden files are tools' settings and caches, or secrets.
  /(^|\/)(\.|node_modules\/)/,
  /(^|\/)(tests?|__tests__|test-support)\/|(^|[/.])(test|spec)\.[cm]?js$/,
  // TypeScript, and what only its compiler or a debugger reads.
  /\.([cm]?ts|map|tsbuildinfo)$|(^|\/)tsconfig[^/]*\.json$/,
  // Native code for Bare, a runtime that one of Puppeteer's libraries also supports.
  /\.bare$/,
  // Prisma has twenty query compilers, of up to 4 MB each, and the services' clients load one.
  /^runtime\/query_compiler_(?!fast_bg\.postgresql\.)/,
];

/** A workspace ships its manifest and every folder but `src`, so one that gains a folder of data needs no mention here. */
const NOT_SHIPPED_FROM_WORKSPACE = /^src\/|^(?!package\.json$)[^/]+$/;

/**
 * The files of a workspace or a library that an installation needs, relative to its folder.
 *
 * @param {string} folder
 */
export function shippedFiles(folder) {
  const leftOut = isWorkspace(manifestIn(folder).name)
    ? [...NEVER_SHIPPED, NOT_SHIPPED_FROM_WORKSPACE]
    : NEVER_SHIPPED;

  /** @type {(parent: string) => string[]} */
  const filesIn = (parent) =>
    readdirSync(join(folder, parent), { withFileTypes: true }).flatMap((entry) => {
      const path = `${parent}${entry.name}${entry.isDirectory() ? '/' : ''}`;
      if (leftOut.some((pattern) => pattern.test(path))) return [];
      return entry.isDirectory() ? filesIn(path) : [path];
    });
  return filesIn('');
}
