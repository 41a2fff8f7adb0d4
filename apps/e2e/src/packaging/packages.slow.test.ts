// The packages as a newcomer gets them, from a fresh clone. That holds only what is committed.
import { chmodSync, chownSync, lstatSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { startDemoTarget } from '@sortie/demo-target';
import { freePort } from '@sortie/local-servers';
import { eventually, readPdfPages } from '@sortie/testing';
import { useConsole } from '../support/console.js';
import { copyBuildCache } from './support/build-cache.js';
import {
  filesIn,
  inFreshShell,
  installGlobally,
  isUnwanted,
  REPOSITORY,
  scanFromRunnerHost,
  startServer,
} from './support/packages.js';
import { useSortieCommand } from '@sortie/harness/sortie-command';

const TIME_LIMIT_MS = 20 * 60_000;

const GIT_URL = `git+${pathToFileURL(REPOSITORY).href.replace(/\/$/, '')}`;
const NOBODY = { uid: 65534, gid: 65534 };
const isRoot = process.getuid() === 0;

const sortie = useSortieCommand();
const cleanups = [];
let folder, clone, tarball, small;

/** A hidden folder with a space in its name, as under `~/.nvm` or on a Mac. */
const prefixFor = (name) => join(folder, `.${name} prefix`);
const newFolder = () => mkdtempSync(join(folder, 'work-'));
const changeTimesIn = (prefix) =>
  filesIn(prefix).map((file) => [file, lstatSync(join(prefix, file)).ctimeMs]);

beforeAll(async () => {
  // Not a test folder, which only its owner may enter.
  folder = mkdtempSync(join(tmpdir(), 'sortie-packages-'));
  chmodSync(folder, 0o755);
  // For the clone here, and the one that npm makes of the git URL. compose-images builds from nothing.
  const buildCache = join(folder, 'build-cache');
  await copyBuildCache(buildCache);
  process.env.TURBO_CACHE_DIR = buildCache;
  clone = join(folder, 'clone');
  await inFreshShell(folder, 'git', 'clone', '--quiet', REPOSITORY, clone);
  tarball = join(clone, await inFreshShell(clone, 'npm', 'pack', '--silent'));
  small = await installGlobally(
    prefixFor('small'),
    '--offline',
    await inFreshShell(clone, 'npm', 'run', '--silent', 'pack:cli'),
  );
}, TIME_LIMIT_MS);
afterEach(() => Promise.all(cleanups.splice(0).map((cleanUp) => cleanUp())));
afterAll(() => {
  delete process.env.TURBO_CACHE_DIR;
  rmSync(folder, { recursive: true, force: true });
}, TIME_LIMIT_MS);

test('packing leaves the clone clean', async () => {
  expect(await inFreshShell(clone, 'git', 'status', '--porcelain')).toBe('');
});

test(
  'an install from a git URL without --install-links says to add it, and installs nothing',
  async () => {
    await expect(installGlobally(prefixFor('link'), GIT_URL)).rejects.toThrow(
      'run the same command with --install-links',
    );
    expect(filesIn(prefixFor('link'))).toEqual([]);
  },
  TIME_LIMIT_MS,
);

describe.each([
  // Offline, because it needs nothing from a registry.
  ['tarball', () => ['--offline', tarball]],
  ['git URL', () => ['--install-links', GIT_URL]],
])('installed from the %s', (source, installArguments) => {
  const platform = {};
  const pages = useConsole(platform);
  let prefix, program, asInstalled;

  beforeAll(async () => {
    prefix = prefixFor(source);
    program = await installGlobally(prefix, ...installArguments());
    asInstalled = changeTimesIn(prefix);
  }, TIME_LIMIT_MS);
  afterEach(() => expect(changeTimesIn(prefix)).toEqual(asInstalled));

  test('it holds no tests, sources, hidden files or native code', () => {
    expect(filesIn(prefix).filter(isUnwanted)).toEqual([]);
  });

  test(
    '`sortie up --once` scans the demo from another folder, for a user who does not own the package',
    async () => {
      const cwd = newFolder();
      if (isRoot) chownSync(cwd, NOBODY.uid, NOBODY.gid);
      const settings = { SVC_PORT: String(await freePort()), HOME: cwd, NODE_OPTIONS: '' };

      expect(await sortie(['up', '--once'], settings, { program, cwd, ...(isRoot && NOBODY) }).ended).toEqual(
        {
          code: 0,
          stdout: expect.stringMatching(/^critical +An environment file is public/m),
          stderr: '',
        },
      );
    },
    TIME_LIMIT_MS,
  );

  test(
    "with --split it has the console, the docs, imports, postures, PDFs, admin and the small package's runner",
    async () => {
      const cwd = newFolder();
      const demo = await startDemoTarget();
      cleanups.push(demo.close);
      const server = await startServer(sortie, { program, cwd }, ['--split', '--no-demo', '--no-runner']);
      platform.origin = server.origin;
      const output = async (...args) => {
        const settings = { SVC_URL: server.origin, SVC_API_KEY: server.apiKey };
        const result = await sortie(args, settings, { program, cwd }).ended;
        expect(result).toMatchObject({ code: 0 });
        return result.stdout;
      };

      const scan = await scanFromRunnerHost(sortie, { program: small, cwd }, server, demo.url);
      expect(scan).toMatchObject({
        code: 1,
        stdout: expect.stringContaining('An environment file is public'),
      });

      writeFileSync(join(cwd, 'results.csv'), `Title,Severity,Url\nFrom a file,High,${demo.url}`);
      expect(await output('import', 'results.csv')).toContain('1 new');
      await eventually(async () => expect(await output('compliance', 'posture')).toMatch(/^soc2 +\d+/m));
      await eventually(() => output('reports', 'pdf', '-o', 'report.pdf'));
      expect((await readPdfPages(readFileSync(join(cwd, 'report.pdf')))).join()).toContain(
        'environment file',
      );

      const { accounts } = JSON.parse(await output('admin', 'accounts', '--json'));
      expect(accounts).toHaveLength(1);

      const tab = await pages.signedOut('/');
      await tab.fill('API key', server.apiKey);
      await tab.click('Sign in');
      await tab.find('navigation', 'Main');
      await tab.open('/findings');
      await tab.sees('From a file');
      await tab.page.close();
      for (const path of ['/docs', '/docs/swagger-ui-bundle.js', '/openapi.json']) {
        expect([path, (await fetch(server.origin + path)).status]).toEqual([path, 200]);
      }

      expect((await server.command.stop()).stdout).toContain(`'${program}' findings --url`);
    },
    TIME_LIMIT_MS,
  );
});
