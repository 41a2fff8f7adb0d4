import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, request as forward } from 'node:http';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { memberLoginsAt } from '@sortie/demo-target';
import { digestOfFile } from '@sortie/runner';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { usePlatform } from '@sortie/harness/platform';
import { FAST, useRealRunner } from '../support/real-runner.js';
import { useSortieCommand } from '@sortie/harness/sortie-command';

// The built CLI, runner and engine, and the demo behind a front that can answer in its place.

const platform = usePlatform(async () => ({ SVC_SCAN_IMAGE_DIGEST: await digestOfFile(ENGINE_FILE) }));
const lab = useRealRunner(platform);
const sortie = useSortieCommand();

const page = (status, title) => ({ status, html: `<!doctype html><title>${title}</title><h1>${title}</h1>` });

let front, url, target, answerInstead;
beforeEach(async () => {
  answerInstead = () => undefined;
  front = createServer((request, response) => {
    const { url: path, method, headers } = request;
    const own = answerInstead(path);
    if (own) return response.writeHead(own.status, { 'content-type': 'text/html' }).end(own.html);
    const onward = forward({ host: '127.0.0.1', port: lab.demo.port, path, method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    return request.pipe(onward.on('error', () => response.destroy()));
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${front.address().port}`;
  target = await lab.account.newTarget({ domain: url, rules: FAST });
  await lab.setLogins([]);
  lab.start();
});
afterEach(() => front.close().closeAllConnections());

const scanning = (...flags) =>
  sortie(['scan', url, ...flags], { SVC_URL: platform.origin, SVC_API_KEY: lab.account.apiKey }).ended;

/** The exit code and message of a gate, and what GitHub would tell its SARIF's alerts apart by. */
async function gating() {
  const file = lab.path('out.sarif');
  const { code, stdout, stderr } = await scanning('--fail-on', 'high', '--sarif', file);
  const alerts = JSON.parse(await readFile(file, 'utf8')).runs[0].results.map(
    ({ ruleId, locations, partialFingerprints }) => JSON.stringify([ruleId, locations, partialFingerprints]),
  );
  return { code, said: stdout + stderr, alerts };
}

async function expectNoVerdict({ alerts }, reason) {
  const second = await gating();
  expect(second).toMatchObject({ code: 3, said: expect.stringMatching(reason) });
  expect(second.said).not.toMatch(/Passed|No findings/);
  expect(second.alerts).toEqual(expect.arrayContaining(alerts));
}

test.each([
  ['403 for everything', page(403, 'Forbidden')],
  ['a maintenance page', page(200, 'Wartungsarbeiten')],
])('%s gives 3, also under --new-only, and a SARIF that closes nothing', async (_, reply) => {
  const first = await gating();
  expect(first.code).toBe(1);

  answerInstead = () => reply;
  await expectNoVerdict(first, /did not see the app/);
  expect((await scanning('--new-only')).code).toBe(3);
});

test('so do 502s from the vulnerable routes, until those answer as fixed', async () => {
  const first = await gating();
  const serious = await lab.account.targetFindings(target.id, { severity: ['critical', 'high'] });
  const paths = serious.flatMap(({ locations }) => locations.map((location) => new URL(location).pathname));

  answerInstead = (path) => paths.some((each) => path.startsWith(each)) && page(502, 'Bad Gateway');
  await expectNoVerdict(first, `could not retest ${serious.length} open findings`);

  answerInstead = () => undefined;
  for (const { matchedOn } of serious) lab.demo.setWeakness(matchedOn.rule, false);
  expect(await gating()).toMatchObject({ code: 0, said: expect.stringContaining('Passed') });
});

test("so does a runner's login entry that has gone, until somebody confirms that", async () => {
  await lab.setLogins([{ target: url, label: 'member', type: 'bearer', ...memberLoginsAt(url).bearer }]);
  const first = await gating();

  await lab.setLogins([]);
  await expectNoVerdict(first, /signed in as "member"/);
  const { code, stdout } = await scanning('--new-only', '--json');
  expect(code).toBe(3);

  await lab.account.api.findings.confirmApp({ scanId: JSON.parse(stdout).scan.id });
  expect((await scanning('--new-only')).code).toBe(0);
});

test('a small app that answers as itself passes, at first and again', async () => {
  answerInstead = (path) => (path === '/' ? page(200, 'Our bakery') : page(404, 'No such page'));

  for (let run = 0; run < 2; run++) expect((await gating()).code).toBe(0);
});
