// Run in the output of `turbo prune`, once its libraries are installed. Adds each workspace as this repository
// has built it, and removes what is never loaded.
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';

const REPOSITORY = join(import.meta.dirname, '../..');

/** What to leave out rather than what to take, so that a new folder of assets needs no entry here. */
const ONLY_FOR_BUILDING = /^(src|node_modules|\.turbo|tsconfig\.json)$|\.d\.ts$/;

const NEVER_LOADED = [
  /\.d\.[cm]?ts$/,
  /\.([cm]?js|css|ts)\.map$/,
  // Prisma ships twenty query compilers of 2 to 5 MB, and the generated clients import one.
  /^query_compiler_(?!fast_bg\.postgresql\.(wasm-base64\.)?mjs$)/,
];

for (const parent of ['apps', 'packages'].filter((folder) => existsSync(folder))) {
  for (const name of readdirSync(parent)) {
    const built = join(REPOSITORY, parent, name);
    cpSync(built, join(parent, name), {
      recursive: true,
      filter: (path) => !ONLY_FOR_BUILDING.test(relative(built, path)),
    });
  }
}

// The orchestrator never runs the built-in engine, but pins it by its digest.
const ENGINE = 'apps/scan-engine/dist/engine.mjs';
if (existsSync('apps/scan-orchestrator')) cpSync(join(REPOSITORY, ENGINE), ENGINE);

removeNeverLoaded('node_modules');

/** @param {string} folder */
function removeNeverLoaded(folder) {
  // Node's own recursive listing would follow pnpm's links, round their circles too.
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) removeNeverLoaded(path);
    else if (NEVER_LOADED.some((pattern) => pattern.test(entry.name))) rmSync(path);
  }
}
