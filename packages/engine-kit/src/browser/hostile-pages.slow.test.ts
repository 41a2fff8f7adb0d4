import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, jest } from '@jest/globals';
import { findChromium } from '@sortie/local-servers';
import { eventually, makeTestFolder } from '@sortie/testing';
import { policyFor, startSite, testWithBrowser as test, useTabs } from '../test-support/browser.js';
import { BrowserStartError, launchGuardedBrowser } from './index.js';

const openTab = useTabs();
const onLinux = process.platform === 'linux' ? test : test.skip;
const forEver = () => new Promise(() => undefined);
const CALM = '<title>Calm</title>';

const HOGS = {
  'fills its heap': 'for (const all = []; ; ) all.push(new Array(1e6).fill(0.5))',
  'fills buffers': 'for (const all = []; ; ) all.push(new Uint8Array(2 ** 24).fill(1))',
  'fills buffers in a worker': `new Worker(URL.createObjectURL(new Blob(['for (const all = []; ; ) all.push(new Uint8Array(2 ** 24).fill(1))'])))`,
  'fills blobs': 'all = []; setInterval(() => all.push(new Blob([new Uint8Array(2 ** 25).fill(1)])))',
};

for (const [what, script] of Object.entries(HOGS)) {
  onLinux(`a page that ${what} costs that page only`, async () => {
    const site = await startSite({ '/': `<script>${script}</script>`, '/calm': CALM });
    const { visit } = await openTab(site);

    expect((await visit('/', forEver, { timeoutMs: 90_000 })).loss).toMatch(/^(memory|crash)$/);
    expect(await visit('/calm')).toEqual({ value: 'Calm' });
  });
}

test('a page that loops costs that page only, whenever it starts to', async () => {
  const site = await startSite({
    '/': '<script>for (;;);</script>',
    '/leaving': '<title>Left</title><script>onpagehide = onbeforeunload = () => { for (;;); }</script>',
    '/calm': CALM,
  });
  const [{ visit }, beside] = [await openTab(site), await openTab(site)];

  expect(await Promise.all([visit('/', forEver, { timeoutMs: 2000 }), beside.visit('/calm')])).toEqual([
    { loss: 'timeout' },
    { value: 'Calm' },
  ]);
  expect([await visit('/leaving'), await visit('/calm')]).toEqual([{ value: 'Left' }, { value: 'Calm' }]);
});

test('popups are closed, even one that loops or asks, and the next page works', async () => {
  const site = await startSite({
    '/': `<body onclick="for (let i = 0; i < 100; i++) window.open('/popup?' + i)" style="height: 100vh">`,
    '/popup': '<script>alert(1); for (;;);</script>',
    '/calm': CALM,
  });
  const popups = [];
  const { visit } = await openTab(site, { onPopup: (url) => popups.push(url) });

  await visit('/', (page) => page.click('body'), { timeoutMs: 10_000 });
  const { value } = await visit('/calm', async (page) => (await page.browserContext().pages()).length);

  expect([popups.length, value]).toEqual([100, 1]);
  expect(site.log.filter((line) => line.includes('/popup')).length).toBeLessThan(2);
});

/** The living processes that were started with this folder as theirs. */
const processesIn = (folder) =>
  readdirSync('/proc').filter((id) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, 'utf8').includes(folder);
    } catch {
      return false;
    }
  });

const folderOf = ({ spawnargs }) =>
  dirname(spawnargs.find((argument) => argument.startsWith('--user-data-dir=')).split('=')[1]);

onLinux('a signal ends the work under way, and leaves no process or file', async () => {
  const site = await startSite({
    '/': '<img src=/hangs><script>setTimeout(() => { for (;;); }, 100)</script>',
  });
  site.routes['/hangs'] = () => undefined;
  const cancel = new AbortController();
  const browser = await launchGuardedBrowser({ executablePath: findChromium(), signal: cancel.signal });
  const tab = await browser.openTab(policyFor(site.url));
  const { value: folder } = await tab.use(async (page) => folderOf(page.browser().process()));
  const visiting = tab.use((page) => page.goto(site.url), { timeoutMs: 600_000 }).catch((error) => error);
  await eventually(() => expect(site.log).toContain('GET /hangs'));
  expect(processesIn(folder)).not.toEqual([]);

  cancel.abort(new Error('Cancelled'));

  expect(await visiting).toBe(cancel.signal.reason);
  await eventually(() => expect([processesIn(folder), existsSync(folder)]).toEqual([[], false]));
});

onLinux('no Chromium outlives an engine that is killed, and a long TMPDIR does not stop it', async () => {
  const parent = await makeTestFolder();
  const TMPDIR = join(parent, 'long'.repeat(30));
  mkdirSync(TMPDIR);
  const script = `
    import { launchGuardedBrowser } from '${new URL('../../dist/browser/index.js', import.meta.url)}';
    const browser = await launchGuardedBrowser({ executablePath: process.argv[1], signal: new AbortController().signal });
    const tab = await browser.openTab({ origin: 'http://app.test' });
    await tab.use((page) => {
      console.log(JSON.stringify({ spawnargs: page.browser().process().spawnargs }));
      return page.evaluate('for (;;);');
    });`;
  const engine = spawn(process.execPath, ['--input-type=module', '--eval', script, findChromium()], {
    env: { ...process.env, TMPDIR },
  });
  const folder = folderOf(JSON.parse(await once(engine.stdout, 'data')));
  expect(processesIn(folder)).not.toEqual([]);

  engine.kill('SIGKILL');

  await eventually(() => expect([processesIn(folder), existsSync(folder)]).toEqual([[], false]));
  await rm(parent, { recursive: true });
});

onLinux('a link to another program starts none', async () => {
  const folder = await makeTestFolder();
  writeFileSync(join(folder, 'xdg-email'), `#!/bin/sh\n: > '${folder}/started'`, { mode: 0o755 });
  jest.replaceProperty(process, 'env', { ...process.env, PATH: `${folder}:${process.env.PATH}` });
  const site = await startSite({ '/': '<a href="mailto:shop@app.test">Write</a>' });
  const browser = await launchGuardedBrowser({
    executablePath: findChromium(),
    signal: new AbortController().signal,
  });
  const tab = await browser.openTab(policyFor(site.url));

  await tab.use(async (page) => {
    await page.goto(site.url);
    await page.click('a');
    await tab.idle({ quietMs: 1500 });
  });
  await browser.close();
  jest.restoreAllMocks();

  expect(readdirSync(folder)).toEqual(['xdg-email']);
  await rm(folder, { recursive: true });
});

test('a program that is no browser is refused with its own error', async () => {
  const signal = new AbortController().signal;
  for (const executablePath of ['/no/such/chromium', '/usr/bin/false'])
    await expect(launchGuardedBrowser({ executablePath, signal })).rejects.toThrow(BrowserStartError);
});
