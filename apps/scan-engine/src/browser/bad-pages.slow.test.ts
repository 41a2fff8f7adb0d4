import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { findChromium } from '@sortie/local-servers';
import { eventually } from '@sortie/testing';
import { routesOf, testWithBrowser as test } from '../test-support/browser.js';
import { jobFor, scan, spawnEngine } from '../test-support/engine.js';
import { credentialsFor } from '../test-support/members.js';
import { html, linksTo, startSite } from '../test-support/site.js';

const asking = (name) => `fetch(['', '${name}'].join('/'))`;

test('a page that loops, opens dialogs or fills its memory costs that page only', async () => {
  const site = await startSite({
    '/': linksTo('/loop', '/dialogs', '/memory', '/trap', '/restless', '/sound'),
    '/loop': html('<script>for (;;);</script>'),
    '/dialogs': html('<script>for (;;) alert()</script>'),
    '/memory': html('<script>for (const all = []; ; ) all.push(new Array(1e6).fill(0.5))</script>'),
    '/trap': html(
      `<button onclick="${asking('before')}">First</button><button onclick="for (;;);">Second</button>`,
    ),
    '/restless': html(`<p></p><button onclick="${asking('meanwhile')}">Look</button>
      <script>setInterval(() => document.querySelector('p').replaceChildren(Date.now()), 5); ${asking('poll')}</script>`),
    '/poll': ({ request }) => (request.headers['sec-fetch-dest'] ? undefined : html('')),
    '/sound': html(`<script>${asking('after')}</script>`),
  });
  const result = await scan(site.url, { browser: true });
  expect(routesOf(result)).toEqual(
    expect.arrayContaining(['before', 'meanwhile', 'after'].map((name) => `reached GET /${name} by browser`)),
  );
  expect(result.warnings.browser_pages_lost).toContain('/loop, /dialogs, /memory, /trap,');
}, 240_000);

test('a scan goes on, and warns, if Chromium goes down and does not start again', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'sortie-test-'));
  const [program, noted] = ['chromium', 'pid'].map((name) => join(folder, name));
  const script = `#!/bin/sh\n[ -e '${noted}' ] && exit 1\necho $$ > '${noted}'\nexec '${findChromium()}' "$@"`;
  await writeFile(program, script, { mode: 0o755 });
  const site = await startSite({
    '/': linksTo('/first', '/second'),
    '/first': html(`<script>${asking('fatal')}</script>`),
    '/fatal': () => void process.kill(Number(readFileSync(noted, 'utf8')), 'SIGKILL'),
    '/second': html(`<script>${asking('after')}</script>`),
  });

  const { events } = await scan(site.url, { env: { SVC_CHROMIUM_PATH: program } });

  expect(events.find(({ code }) => code === 'no_browser').message).toContain('Chromium did not start');
  await rm(folder, { recursive: true });
});

/** Each living process's id, with its parent's and its group's. */
const processes = () =>
  execFileSync('ps', ['-Ao', 'pid=,ppid=,pgid=,stat='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , , state]) => !state.startsWith('Z'));

test.each(['SIGTERM', 'SIGKILL'])('%s ends the engine and Chromium while a page loops', async (signal) => {
  const site = await startSite({
    '/': html(`<script>${asking('begun')}; setTimeout(() => { for (;;); }, 50)</script>`),
    '/begun': () => void site.server.emit('begun'),
  });
  const engine = spawnEngine(jobFor(site.url), { env: { SVC_CHROMIUM_PATH: findChromium() } });
  await once(site.server, 'begun');
  const children = processes().flatMap(([id, parent]) => (parent === String(engine.pid) ? id : []));
  const left = () => processes().filter(([id, , group]) => children.includes(id) || children.includes(group));
  expect(left().length).toBeGreaterThan(2);

  engine.kill(signal);
  expect(await once(engine, 'exit')).toEqual([null, signal]);
  await eventually(() => expect(left()).toEqual([]));
});

test('a page is opened again if the session expired while it was open', async () => {
  let session = 0;
  let hasExpired = false;
  const isMember = ({ request }) => request.headers.cookie?.includes(`sid=Zx81Kq72Lm63Np54-${session}`);
  const site = await startSite({
    '/login': () => html('', { 'set-cookie': `sid=Zx81Kq72Lm63Np54-${++session}` }),
    '/me': (visit) => html('Ada', {}, isMember(visit) ? 200 : 401),
    '/': (visit) =>
      html(isMember(visit) ? `<script>${asking('next')}.then((r) => r.text()).then(fetch)</script>` : ''),
    '/next': (visit) => {
      if (!hasExpired) session++;
      hasExpired = true;
      return html(isMember(visit) ? '/inside' : '/outside');
    },
  });
  const credentials = credentialsFor(site.url, {
    signIn: { url: `${site.url}/login`, format: 'form', fields: {} },
    check: { url: `${site.url}/me` },
  });
  const routes = routesOf(await scan(site.url, { browser: true, credentials }));
  expect(routes.filter((route) => route.includes('side'))).toEqual(['reached GET /inside by browser']);
});
