import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readJson, ROOT } from '../bootstrap/repository.mjs';
import { run } from '../bootstrap/run.mjs';
import { dependencyTree } from './dependency-tree.mjs';
import { copyFiles, writeDistFolder } from './dist-folder.mjs';
import { noticesOf } from './notices.mjs';

const NAME = 'sortie-cli';
const CLI = join(ROOT, 'apps/cli');

/** The CLI's bundle comes in parts, so that a command loads the browser only if it needs one. */
const cliBundleFiles = () =>
  readdirSync(join(CLI, 'dist'))
    .filter((name) => name.endsWith('.mjs'))
    .map((name) => `dist/${name}`);

/** The two bundles that the build makes. The engine is copied as it is, because a server pins its digest. */
const bundles = () => [
  {
    path: 'node_modules/@sortie/cli',
    folder: CLI,
    files: ['package.json', 'bin/sortie.js', ...cliBundleFiles()],
  },
  {
    path: 'node_modules/@sortie/scan-engine',
    folder: join(ROOT, 'apps/scan-engine'),
    files: ['package.json', 'dist/index.js', 'dist/engine.mjs'],
  },
];

const FROM_THE_ROOT = [
  'LICENSE',
  'infra/bootstrap/require-node.mjs',
  'infra/package/sortie.mjs',
  'infra/systemd/sortie-runner.service',
];

/**
 * Packs the CLI, the runner and the engine from a built clone.
 *
 * @param {string} destination A folder.
 * @returns {Promise<string>} The tarball's path.
 */
export async function packCli(destination) {
  const manifest = cliManifest();
  const folder = mkdtempSync(join(tmpdir(), `${NAME}-`));
  try {
    writeDistFolder(join(folder, 'dist'), '@sortie/cli', bundles());
    copyFiles(FROM_THE_ROOT, ROOT, folder);
    writeFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), noticesOf(dependencyTree(CLI).values()));
    writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);

    mkdirSync(destination, { recursive: true });
    await run('npm', ['pack', folder, '--pack-destination', destination], { quiet: true });
    return join(destination, `${NAME}-${manifest.version}.tgz`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function cliManifest() {
  const { version, license, engines, bin } =
    /** @type {{ version: string, license: string, engines: object, bin: object }} */ (
      readJson(join(ROOT, 'package.json'))
    );
  const description = "Sortie's CLI, runner and built-in engine, for CI jobs and runner hosts.";
  return { name: NAME, version, description, license, private: true, engines, bin };
}
