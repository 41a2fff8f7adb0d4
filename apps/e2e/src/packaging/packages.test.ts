// The packages, from the build that is there. packages.slow.test.ts makes them from a fresh clone.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { startDemoTarget } from '@sortie/demo-target';
import { makeTestFolder, startTestServers } from '@sortie/testing';
import { packCli } from '../../../../infra/package/cli-package.mjs';
import { dependencyTree, manifestIn } from '../../../../infra/package/dependency-tree.mjs';
import { copyFiles } from '../../../../infra/package/dist-folder.mjs';
import { writeFullDist } from '../../../../infra/package/full-package.mjs';
import { shippedFiles } from '../../../../infra/package/shipped-files.mjs';
import {
  filesIn,
  installGlobally,
  isUnwanted,
  REPOSITORY,
  scanFromRunnerHost,
  startServer,
} from './support/packages.js';
import { useSortieCommand } from '@sortie/harness/sortie-command';

const sortie = useSortieCommand();
const { bin } = manifestIn(REPOSITORY);
const cleanups = [];
let folder, dist, full, small;

/** The full package's own files, without its `dist`. Gives the path of the command. */
function copyLauncher(to) {
  copyFiles([bin.sortie, 'infra/bootstrap/require-node.mjs'], REPOSITORY, to);
  symlinkSync(bin.sortie, join(to, 'sortie'));
  return join(to, 'sortie');
}

/** The folder of the package that Node would load for an import from `file`. */
const packageFor = (file, name) =>
  createRequire(file)
    .resolve.paths(name)
    .map((modules) => join(modules, name))
    .find((candidate) => existsSync(candidate));

beforeAll(async () => {
  folder = await makeTestFolder();
  dist = join(folder, 'full/dist');
  writeFullDist(dist);
  full = copyLauncher(join(folder, 'full'));
  small = await installGlobally(join(folder, 'small'), '--offline', await packCli(folder));
}, 240_000);
afterAll(async () => {
  await Promise.all(cleanups.map((cleanUp) => cleanUp()));
  rmSync(folder, { recursive: true, force: true });
});

describe('the full package', () => {
  /** Each match's first group, in all of Sortie's own modules. */
  const mentions = (pattern) =>
    filesIn(join(dist, 'node_modules/@sortie'))
      .filter((file) => /^(?!console\/)[^/]+\/(dist|bin)\/.*\.js$/.test(file))
      .map((file) => join(dist, 'node_modules/@sortie', file))
      .flatMap((file) =>
        [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, text]) => ({ file, text })),
      );

  test('holds every file and folder that a module finds by a relative path', () => {
    const paths = mentions(/new URL\('([^']+)', import\.meta\.url\)/g);

    expect(paths.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['../prisma/migrations/', '../../frameworks/', '../dist/engine.mjs']),
    );
    expect(paths.filter(({ file, text }) => !existsSync(join(dirname(file), text)))).toEqual([]);
  });

  test('holds every library that a module imports, on use or at once', () => {
    const imports = mentions(
      /(?:^(?:import|export) .*from |import\(|\)\.resolve\()['"]((?:@[\w-]+\/)?\w[\w.:-]*)/gm,
    );
    const libraries = imports.filter(({ text }) => !isBuiltin(text));

    expect(libraries.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['puppeteer-core', 'swagger-ui-dist', '@sortie/console', 'pg']),
    );
    expect(libraries.filter(({ file, text }) => !packageFor(file, text)?.startsWith(dist))).toEqual([]);
  });

  test('gives each package the versions that pnpm gave it from the lockfile', () => {
    const versionsFor = (root) =>
      Object.keys(manifestIn(root).dependencies ?? {})
        .filter((name) => !name.startsWith('@types/'))
        .map((name) => `${name}@${manifestIn(packageFor(join(root, 'index.js'), name)).version}`);

    for (const [place, installed] of dependencyTree(join(REPOSITORY, 'apps/standalone'))) {
      expect([place, versionsFor(join(dist, place))]).toEqual([place, versionsFor(installed)]);
    }
  });

  test('holds no tests, sources, hidden files or native code', () => {
    expect(filesIn(dist).filter(isUnwanted)).toEqual([]);
  });

  test("takes a workspace's new folder, and nothing that is left lying about in it", () => {
    const workspace = join(folder, 'workspace');
    const wanted = ['dist/index.js', 'package.json', 'templates/mail.html'];
    const stray = [
      '.env',
      '.data/state.json',
      'tls.key',
      'src/a.sql',
      'dist/a.test.js',
      'node_modules/a/a.js',
    ];
    for (const file of [...wanted, ...stray]) {
      mkdirSync(dirname(join(workspace, file)), { recursive: true });
      writeFileSync(join(workspace, file), '{"name": "@sortie/new"}');
    }

    expect(shippedFiles(workspace).sort()).toEqual(wanted);
  });

  test('says what to do if npm packed it with scripts turned off', async () => {
    const program = copyLauncher(join(folder, 'unbuilt'));

    expect(await sortie(['up'], {}, { program }).ended).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^[^\n]*--ignore-scripts=false\.\n$/),
    });
  });
});

describe('the small package', () => {
  const installed = (file) => join(folder, 'small/lib/node_modules/sortie-cli', file);

  test('keeps the licence of every library in its two bundles', () => {
    const notices = readFileSync(installed('THIRD-PARTY-NOTICES.txt'), 'utf8');
    const parts = readdirSync(installed('dist/node_modules/@sortie/cli/dist'));
    const bundled = [...parts.map((name) => `cli/dist/${name}`), 'scan-engine/dist/engine.mjs']
      .map((bundle) => readFileSync(installed(`dist/node_modules/@sortie/${bundle}`), 'utf8'))
      .flatMap((code) => [...code.matchAll(/^\/\/ .*\/\.pnpm\/(.+?)@([\d.]+)/gm)])
      .map(([, name, version]) => `${name.replace('+', '/')} ${version}`);

    expect(bundled).toContainEqual(expect.stringMatching(/^commander /));
    for (const library of new Set(bundled)) expect(notices).toContain(`${library} (`);
    expect(notices).toContain('Permission is hereby granted');
  });

  test.each(['up', 'admin'])('says what to install for `sortie %s`', async (command) => {
    expect(await sortie([command], {}, { program: small }).ended).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('`npm pack`'),
    });
  });

  test('has the command that its systemd unit starts', async () => {
    const unit = readFileSync(installed('infra/systemd/sortie-runner.service'), 'utf8');
    const [program, ...args] = /^ExecStart=(.*)$/m.exec(unit)[1].split(' ');
    const PATH = `${dirname(small)}:${dirname(process.execPath)}`;

    // The code that the unit does not restart after.
    expect(await sortie(args, { PATH }, { program }).ended).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Set SVC_RUNNER_TOKEN'),
    });
  });
});

test("the small package's runner scans for the full package's server, which is then backed up", async () => {
  const [demo, servers] = await Promise.all([startDemoTarget(), startTestServers()]);
  cleanups.push(demo.close, servers.stop);
  const PATH = `${dirname(full)}:${process.env.PATH}`;
  const server = await startServer(sortie, { program: full, cwd: folder }, ['--no-demo', '--no-runner'], {
    ...servers.env,
    PATH,
  });

  expect(await scanFromRunnerHost(sortie, { program: small, cwd: folder }, server, demo.url)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('An environment file is public'),
  });
  const backup = sortie(['admin', 'backup', 'sortie.tar'], servers.env, { program: full, cwd: folder });
  expect(await backup.ended).toMatchObject({ code: 0 });
  expect((await server.command.stop()).stdout).toMatch(/^ +CLI +sortie findings --url /m);
  expect(readFileSync(join(folder, '.data/.gitignore'), 'utf8')).toBe('*\n');
}, 240_000);
