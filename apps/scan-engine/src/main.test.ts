import { once } from 'node:events';
import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ENGINE_FILE } from './index.js';
import { jobFor, runEngine, scanWithBundle, spawnEngine } from './test-support/engine.js';
import { html, startSite } from './test-support/site.js';

test('runs as one file, far from any node_modules', async () => {
  const site = await startSite({ '/': html('Hello') });
  const folder = await mkdtemp(join(tmpdir(), 'sortie-engine-'));
  const engineFile = join(folder, 'engine.mjs');
  await copyFile(ENGINE_FILE, engineFile);

  const { ruleIds } = await scanWithBundle(site.url, { engineFile }).finally(() =>
    rm(folder, { recursive: true }),
  );
  expect(ruleIds).toContain('missing-csp');
});

test.each([
  ['not JSON', '{"password": hunter2', 'Standard input must hold one job as JSON.'],
  ['a bad field', { ...jobFor('http://app.invalid'), attempt: 'one' }, 'The job is not valid at: attempt.'],
  ['not a web URL', jobFor('ftp://app.invalid'), "The job's target.scanUrl is not an http or https URL."],
])('refuses a job that is %s, in one sentence', async (_, input, sentence) => {
  expect(await runEngine(input)).toMatchObject({ exitCode: 1, stdout: '', stderr: `${sentence}\n` });
});

test('fails when the target does not answer', async () => {
  const site = await startSite({ '*': ({ response }) => void response.destroy() });
  const { exitCode, stderr } = await runEngine(jobFor(site.url));
  expect({ exitCode, stderr }).toEqual({
    exitCode: 1,
    stderr: `Could not reach ${site.url}/: socket hang up.\n`,
  });
});

test('fails when the target goes away, but hands over what it had found', async () => {
  let isUp = true;
  const site = await startSite({
    '*': ({ response }) => {
      if (!isUp) return void response.destroy();
      isUp = false;
      return html('Hello');
    },
  });
  const { exitCode, stderr, ruleIds } = await runEngine(jobFor(site.url));
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/^The scan was abandoned because \S+ stopped answering/);
  expect(ruleIds).toContain('missing-csp');
});

test.each(['127.0.0.1', 'localhost'])('does not connect to %s for a public target', async (host) => {
  const site = await startSite();
  let connections = 0;
  site.server.on('connection', () => connections++);

  const { exitCode, stderr } = await runEngine(
    jobFor(`http://${host}:${site.port}`, { visibility: 'public' }),
  );
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/^Refused to connect to \S+: this scan may reach only public addresses\.\n$/);
  expect(connections).toBe(0);
});

async function startStuckScan() {
  const site = await startSite({ '*': () => undefined });
  const child = spawnEngine(jobFor(site.url));
  await once(site.server, 'request');
  return child;
}

test('stops on SIGTERM', async () => {
  const child = await startStuckScan();
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([null, 'SIGTERM']);
});

test('stops when nothing reads its output, even while it waits for the target', async () => {
  const child = await startStuckScan();
  child.stdout.destroy();
  const [[message], [exitCode]] = await Promise.all([once(child.stderr, 'data'), once(child, 'exit')]);
  expect([exitCode, String(message)]).toEqual([1, 'The scan stopped because nothing reads its output.\n']);
});

test('fails when every reply is a server error, but not when only the pages are', async () => {
  const down = await startSite({ '*': html('Bad gateway', {}, 502) });
  expect(await runEngine(jobFor(down.url))).toMatchObject({
    exitCode: 1,
    stderr: `Nothing could be tested because every reply from ${down.url} was a server error (5xx).\n`,
    coverage: [],
  });

  const broken = await startSite({ '*': html('Oops', {}, 500), '/.env': html('API_KEY=a') });
  expect((await scanWithBundle(broken.url)).ruleIds).toContain('exposed-env-file');
});

test('says so when an HTTPS URL names a plain HTTP port', async () => {
  const { port } = await startSite();
  expect(await runEngine(jobFor(`https://127.0.0.1:${port}`))).toMatchObject({
    exitCode: 1,
    stderr: `Could not reach https://127.0.0.1:${port}/: port ${port} does not speak TLS, so try http:// instead.\n`,
  });
});
