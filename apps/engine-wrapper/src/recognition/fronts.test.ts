import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { escapeMarkup, MASK } from '@sortie/domain';
import { wrap } from '../test-support/engines.js';
import { jobFor } from '../test-support/jobs.js';
import { LOGIN_FORM, page, startSite, status } from '../test-support/site.js';

const TOOL = fileURLToPath(new URL('../test-support/stand-ins/sarif.mjs', import.meta.url));

const HOME = page('<title>Leaf</title><p>Green and black teas</p>');
const GONE = page('<h1>Sorry</h1>We have no such page', {}, 404);
const BLOCKED = page('<title>Achtung</title>Ihre Anfrage wurde gestoppt');

/** Finds the weakness at a path, and gives a way to scan again with other routes. */
async function found(path, reply = page('Debug')) {
  const site = await startSite({ '/': HOME, '*': GONE, [path.split('?')[0]]: reply });
  const argv = ['--coverage', 'sarif', '--', process.execPath, TOOL, path];
  const { memory } = await wrap(jobFor(site.url), argv);
  const [finding] = memory.findings;

  return async (routes, changes = (known) => ({ findings: [known] })) => {
    for (const known of Object.keys(site.routes)) site.routes[known] = undefined;
    Object.assign(site.routes, routes);
    const { covers, reasonFor, warnings, findings } = await wrap(
      jobFor(site.url, { apps: memory.apps, ...changes(finding) }),
      argv,
    );
    return {
      isFixed: findings.length === 0 && covers({ ...finding, affectedUrl: site.url + path }),
      reason: reasonFor(finding),
      warnings,
    };
  };
}

test.each([
  ['a challenge', { '*': page('<title>Un instant</title>') }],
  ['an empty 202', { '*': status(202) }],
  ['a welcome page', { '/': page('<title>Hier komt een website</title>'), '*': status(404) }],
  ['a notice in JSON', { '*': page('{"status":"onderhoud"}', { 'content-type': 'application/json' }) }],
])('%s is not the app', async (_, routes) => {
  const again = await found('/debug');
  expect(await again(routes)).toMatchObject({
    isFixed: false,
    warnings: { app_not_seen: expect.any(String) },
  });
});

test('a block page for the probe verifies nothing, and is named', async () => {
  const again = await found('/debug');
  expect(await again({ '/': HOME, '*': GONE, '/debug': BLOCKED })).toEqual({
    isFixed: false,
    reason: expect.stringContaining('/debug answered with a 200 page titled "Achtung"'),
    warnings: {},
  });
});

test.each([
  ['is gone', GONE],
  ['is denied by the web server', page('<h1>403 Forbidden</h1>', {}, 403)],
  ['asks for a login', LOGIN_FORM],
])('a fix is verified where the page %s', async (_, reply) => {
  const again = await found('/debug');
  expect(await again({ '/': HOME, '*': GONE, '/debug': reply })).toMatchObject({ isFixed: true });
});

test.each(['CWE-319', 'CWE-523', 'CWE-942'])('a login is no fix of %s', async (cweId) => {
  const again = await found('/debug');
  const routes = { '/': HOME, '*': GONE, '/debug': LOGIN_FORM };
  expect(await again(routes, (known) => ({ findings: [{ ...known, cweId }] }))).toMatchObject({
    isFixed: false,
    reason: `/debug asks for a login, which is no fix of ${cweId}.`,
  });
});

test('a plain 500 is the fix of a stack trace, and of nothing else', async () => {
  const again = await found('/debug');
  const routes = { '/': HOME, '*': GONE, '/debug': page('Sorry', {}, 500) };
  expect(await again(routes)).toMatchObject({ isFixed: false });
  expect(await again(routes, (known) => ({ findings: [{ ...known, cweId: 'CWE-209' }] }))).toMatchObject({
    isFixed: true,
  });
});

test('a cache that ignores the query verifies nothing', async () => {
  const results = (text) => page(`<title>Leaf</title><p>Green and black teas</p>${escapeMarkup(text)}`);
  const again = await found('/find?q=1', results('Debug'));
  const routes = { '/': HOME, '*': GONE };

  expect((await again({ ...routes, '/find': results('') })).reason).toContain('as a cache would');
  expect(await again({ ...routes, '/find': ({ target }) => results(target) })).toMatchObject({
    isFixed: true,
  });
});

test('the replies at a location that had its secret masked are judged too', async () => {
  const key = '9f8e7d6c5b4a39281706';
  const again = await found(`/debug?api_key=${key}`);
  const masked = (known) => ({
    maskedFindings: [{ ...known, locations: [known.affectedUrl.replace(key, MASK)] }],
  });

  expect(await again({ '/': HOME, '*': GONE, '/debug': BLOCKED }, masked)).toMatchObject({ isFixed: false });
  expect(await again({ '/': HOME, '*': GONE }, masked)).toMatchObject({ isFixed: true });
});
