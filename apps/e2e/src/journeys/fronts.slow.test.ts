import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import http from 'node:http';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { digestOfFile } from '@sortie/runner';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { usePlatform } from '@sortie/harness/platform';
import { FAST, useRealRunner } from '../support/real-runner.js';

const platform = usePlatform(async () => ({ SVC_SCAN_IMAGE_DIGEST: await digestOfFile(ENGINE_FILE) }));
const lab = useRealRunner(platform);

const FOUR = ['exposed-env-file', 'exposed-git-repository', 'unescaped-reflection', 'open-redirect'];
const MIGRATION = '../../../findings/prisma/migrations/20261231070000_profiles_from_coverage/migration.sql';

/** Stands before the demo. `page` gives the HTML to answer with in its place, if any. */
const front = { page: () => undefined };

beforeEach(async () => {
  front.page = () => undefined;
  front.server = http.createServer((request, response) => {
    const page = front.page(decodeURIComponent(request.url));
    if (page) return void response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    const { url: path, headers } = request;
    http
      .get({ host: '127.0.0.1', port: lab.demo.port, path, headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.rawHeaders)),
      )
      .on('error', () => response.destroy());
  });
  await once(front.server.listen(0, '127.0.0.1'), 'listening');
  lab.start();
  const domain = `http://127.0.0.1:${front.server.address().port}`;
  front.target = await lab.account.newTarget({ domain, rules: FAST });
  await scan();
});
afterEach(() => front.server.close().closeAllConnections());

const scan = () => lab.scanUntil('completed', front.target);

async function presences() {
  const findings = await lab.account.targetFindings(front.target.id);
  const four = findings.filter(({ matchedOn }) => FOUR.includes(matchedOn.rule));
  expect(new Set(four.map(({ matchedOn }) => matchedOn.rule)).size).toBe(FOUR.length);
  return [...new Set(four.map(({ lifecycle }) => lifecycle.presence))];
}

async function expectOnlyRealFixesVerified() {
  front.page = (url) => /\.env|\.git|<|\.invalid/.test(url) && '<title>Gesperrt</title>Anfrage gestoppt';
  const blocked = await scan();
  expect(await presences()).toEqual(['not_retested']);
  const { notRetested } = await lab.account.changes({ scanId: blocked.id });
  expect(notRetested[0].reason.message).toContain('/.env answered with a 200 page titled "Gesperrt"');

  front.page = () => '<title>Onderhoud</title><h1>We zijn zo terug</h1>';
  expect((await scan()).warnings.map(({ code }) => code)).toContain('app_not_seen');
  expect(await presences()).toEqual(['not_retested']);

  front.page = () => undefined;
  for (const weakness of FOUR) lab.demo.setWeakness(weakness, false);
  await scan();
  expect(await presences()).toEqual(['verified_fixed']);
}

test(
  'a real fix is verified, and nothing that stands before the app passes for one',
  expectOnlyRealFixesVerified,
);

test('the same holds for findings from before apps were kept', async () => {
  const { id } = front.target;
  await platform.sql('findings', 'DELETE FROM app_profiles; UPDATE target_findings SET app_scan_id = NULL');
  await platform.sql('findings', await readFile(new URL(MIGRATION, import.meta.url), 'utf8'));

  const [{ profile }] = await platform.sql(
    'findings',
    'SELECT profile FROM app_profiles WHERE target_id = $1',
    [id],
  );
  expect(profile).toMatchObject({
    routes: expect.arrayContaining([{ path: '/' }]),
    scripts: ['/assets/shop.js'],
  });
  await expectOnlyRealFixesVerified();
});

test('a rewritten app verifies fixes once somebody has confirmed it', async () => {
  front.page = () => '<title>Leaf 2</title><div id="root"></div>';
  const rewritten = await scan();
  expect(await presences()).toEqual(['not_retested']);

  await lab.account.api.findings.confirmApp({ scanId: rewritten.id });
  expect((await scan()).warnings.map(({ code }) => code)).not.toContain('app_not_seen');
  expect(await presences()).toEqual(['verified_fixed']);
});
