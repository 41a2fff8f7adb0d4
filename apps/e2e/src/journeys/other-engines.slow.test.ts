import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import http from 'node:http';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, expect, test } from '@jest/globals';
import { shellQuoted } from '@sortie/domain';
import { WRAPPER_FILE } from '@sortie/engine-wrapper';
import { digestOfFile } from '@sortie/runner';
import { makeTestFolder } from '@sortie/testing';
import { usePlatform } from '@sortie/harness/platform';
import { FAST, useRealRunner } from '../support/real-runner.js';

// The guide's own example, and wrapped scanners, as named engines on a real runner. Nuclei and ZAP are stand-ins.

const guide = await readFile(new URL('../../../../docs/guides/engines.md', import.meta.url), 'utf8');
const EXAMPLE = /^```js\n(.*?)^```/ms.exec(guide)[1];

const script = (...words) => `#!/bin/sh\nexec ${[process.execPath, ...words].map(shellQuoted).join(' ')}\n`;
const support = (file) => join(WRAPPER_FILE, '../../src/test-support', file);

const folder = await makeTestFolder();
afterAll(() => rm(folder, { recursive: true }));
const engines = await Promise.all(
  Object.entries({
    'git.mjs': EXAMPLE,
    nuclei: script(support('run-image.mjs'), 'nuclei'),
    zap: script(support('run-image.mjs'), 'zap-baseline'),
    sarif: script(
      WRAPPER_FILE,
      '--coverage',
      'sarif',
      '--',
      process.execPath,
      support('stand-ins/sarif.mjs'),
    ),
  }).map(async ([name, source]) => {
    const file = join(folder, name);
    await writeFile(file, source);
    return { file, pin: `${name.replace('.mjs', '')}=${file}@${await digestOfFile(file)}` };
  }),
);

const platform = usePlatform({ SVC_SCAN_ENGINES: engines.map(({ pin }) => pin).join() });
const lab = useRealRunner(platform);

const TOKEN = 'tok-5d1e8c3b7a9f2046';
let app, target;
beforeEach(async () => {
  app = { isWeak: true, paths: [] };
  app.server = http.createServer(({ url, headers }, response) => {
    app.paths.push(url);
    if (headers.authorization !== `Bearer ${TOKEN}`) response.writeHead(401).end();
    else if (url === '/' && app.isWeak) response.end('Debug mode');
    else if (url === '/') response.writeHead(200, { 'x-frame-options': 'DENY' }).end('Home');
    else if (url === '/.git/config' && app.isWeak) response.end(`[core]\n# Sent ${TOKEN}`);
    else response.writeHead(404).end();
  });
  await once(app.server.listen(0, '127.0.0.1'), 'listening');

  const url = `http://127.0.0.1:${app.server.address().port}`;
  target = await lab.account.newTarget({ domain: url, rules: FAST });
  await lab.setLogins([{ target: url, label: 'tester', type: 'bearer', token: TOKEN, check: { url: '/' } }]);
  lab.start({ SVC_RUNNER_ENGINE_FILES: engines.map(({ file }) => file).join(), SVC_RUNNER_CONCURRENCY: '3' });
});
afterEach(() => app.server.close().closeAllConnections());

const scanWith = (engine) => lab.scanUntil('completed', target, { engine });

test("the guide's engine finds a weakness behind a login, keeps off an excluded path, and verifies the fix", async () => {
  expect(EXAMPLE.trimEnd().split('\n').length).toBeLessThanOrEqual(30);
  const stateAfterScan = async (excludePaths) => {
    await lab.account.api.targets.update({ id: target.id, rules: { excludePaths } });
    app.paths = [];
    await scanWith('git');
    return (await lab.account.states(target))['Git folder is exposed'];
  };

  expect(await stateAfterScan(null)).toBe('open/present');
  app.isWeak = false;
  for (const entry of ['/.G*/conf', '/admin, /.git/config/*']) {
    expect(await stateAfterScan([entry])).toBe('open/not_retested');
    expect(app.paths).not.toContain('/.git/config');
  }
  expect(await stateAfterScan(null)).toBe('fixed/verified_fixed');
});

test('each kind of wrapped scanner finds a weakness behind a login, and verifies its fix', async () => {
  const scanWithAll = () => Promise.all(['nuclei', 'zap', 'sarif'].map(scanWith));
  const allAre = (state) => ({
    'Git configuration': state,
    'Missing Anti-clickjacking Header': state,
    'Debug mode': state,
  });

  const scans = await scanWithAll();
  expect(scans).toMatchObject(Array(3).fill({ login: 'tester', warnings: [] }));
  expect(await lab.account.states(target)).toEqual(allAre('open/present'));
  const [{ evidence }] = await lab.account.scanFindings(scans[0].id);
  expect(evidence).toContain('# Sent [redacted]');

  app.isWeak = false;
  await scanWithAll();
  expect(await lab.account.states(target)).toEqual(allAre('fixed/verified_fixed'));
});
