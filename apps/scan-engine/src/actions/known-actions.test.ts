import { expect, test } from '@jest/globals';
import { scan } from '../test-support/engine.js';
import { knownFinding, memoryOf, rescan, retest } from '../test-support/known-findings.js';
import { credentialsFor } from '../test-support/members.js';
import { file, html, linksTo, startSite } from '../test-support/site.js';

const json = (data, status) => file('application/json', JSON.stringify(data), status);
const describing = (paths, rest) => json({ openapi: '3.0.1', paths, ...rest });
const rules = { openApiUrl: '/openapi.json' };
const requestsTo = (site, path) => site.targets().filter((target) => target.startsWith(path));

const signedIn = ({ url }) => credentialsFor(url, { headers: { authorization: 'Bearer a-long-token' } });

const findingsAt = (url) => [
  knownFinding({ ruleId: 'stack-trace', locations: [url.replace('=1', '=2')] }),
  knownFinding({ ruleId: 'cors-reflected-origin', locations: [url] }),
  knownFinding({
    ruleId: 'unescaped-reflection',
    scope: 'page',
    method: 'GET',
    parameter: 'n',
    locations: [url],
  }),
];

const PATHS = {
  '/createdb': { get: { operationId: 'api_views.main.populate_db' } },
  '/fixtures': { get: { summary: 'Populates the tables' } },
  '/users/{name}/kick': { get: { parameters: [{ name: 'n', in: 'query' }] } },
  '/users/{name}': { get: { operationId: 'get_by_username' } },
  '/books': { get: {} },
};

const startApi = (routes) =>
  startSite({
    '/': json({ name: 'library' }),
    '/openapi.json': describing(PATHS, { servers: [{ url: '' }] }),
    '/books': json([]),
    ...routes,
  });

test('requests the operations that read, in both passes, and lists the rest', async () => {
  const site = await startApi();
  const { warnings } = await scan(site.url, { rules, credentials: signedIn(site) });

  expect(site.paths()).toEqual(expect.arrayContaining(['/books', '/users/1']));
  expect(site.paths().filter((path) => /createdb|fixtures|kick|openapi\.json\//.test(path))).toEqual([]);
  expect(warnings.actions_skipped).toMatch(
    /not requested: \/createdb, \/fixtures\. .*\/users\/\{name\}\/kick\. /,
  );
});

test('a seed is requested whatever its description says, and is then not listed', async () => {
  const site = await startApi();
  const { warnings } = await scan(site.url, {
    rules: { ...rules, seedUrls: ['/createdb', '/fixtures', '/users/ada/kick'] },
  });

  expect(site.paths()).toEqual(expect.arrayContaining(['/createdb', '/fixtures', '/users/ada/kick']));
  expect(warnings.actions_skipped).toBeUndefined();
});

test('a link vouches for an operation that nothing speaks against, but a script does not', async () => {
  const site = await startApi({
    '/': html(
      '<a href="/fixtures">a</a><a href="/users/ada/kick">b</a><script>go("/users/bob/kick")</script>',
    ),
  });
  await scan(site.url, { rules });

  expect([...new Set(site.paths().filter((path) => /fixtures|kick/.test(path)))]).toEqual([
    '/users/ada/kick',
  ]);
});

test.each([
  ['retest', retest],
  ['full scan', rescan],
])('a %s does not go back to findings at such an operation', async (_, run) => {
  const site = await startApi();
  const findings = ['/users/ada/kick?n=1', '/fixtures?n=1'].flatMap((path) => findingsAt(site.url + path));
  const { warnings } = await run(site.url, findings, { rules });

  expect(site.paths().filter((path) => /fixtures|kick/.test(path))).toEqual([]);
  expect(warnings.locations_not_judged).toContain('/fixtures');
});

test.each([
  ['a link', { '/': linksTo('/tasks?n=1') }, {}],
  ['a seed', {}, { seedUrls: ['/tasks?n=1'] }],
  [
    'an operation',
    { '/openapi.json': describing({ '/tasks': { get: { parameters: [{ name: 'n', in: 'query' }] } } }) },
    rules,
  ],
])('%s whose reply shows that it acted gets one request, from both passes', async (_, routes, rules) => {
  const site = await startSite({
    '/': html('Home'),
    '/tasks': json({ message: 'Tables rebuilt.' }),
    ...routes,
  });
  const { warnings } = await scan(site.url, { rules, credentials: signedIn(site) });

  expect(requestsTo(site, '/tasks')).toEqual(['/tasks?n=1']);
  expect(warnings.actions_skipped).toContain('changed something at /tasks?…');
});

test.each([
  ['retest', retest],
  ['full scan', rescan],
])('a %s sends one request to a URL that acts, however many findings it has', async (_, run) => {
  const site = await startSite({ '/': html('Home'), '/tasks': json({}, 201) });
  await run(site.url, findingsAt(`${site.url}/tasks?n=1`));

  expect(requestsTo(site, '/tasks')).toHaveLength(1);
});

test('the other pages of a script that acted are still probed', async () => {
  const site = await startSite({
    '/': linksTo('/index.php?task=7', '/index.php?q=a'),
    '/index.php': ({ url }) =>
      html(url.searchParams.has('task') ? 'Job started' : `<p>${url.searchParams.get('q')}`),
  });
  const { ruleIds } = await scan(site.url);

  expect(requestsTo(site, '/index.php?task')).toHaveLength(1);
  expect(ruleIds).toContain('unescaped-reflection');
});

test('an operation that takes any name keeps no probe from the files of the site', async () => {
  const site = await startSite({
    '/': html('Home'),
    '/openapi.json': describing({ '/{code}': { get: { operationId: 'hop' } } }),
    '/.env': file('text/plain', 'DB_PASSWORD=correct-horse\nAPI_SECRET=battery-staple\n'),
  });
  const { ruleIds } = await scan(site.url, { rules });

  expect(site.paths()).not.toContain('/1');
  expect(ruleIds).toContain('exposed-env-file');
});

test('a URL that acted is left alone by later scans too, until it is made a seed', async () => {
  const site = await startSite({
    '/': linksTo('/nightly?n=1'),
    '/nightly': json({ message: 'Database populated.' }),
  });
  const second = await scan(site.url, memoryOf(await scan(site.url)));
  const third = await scan(site.url, memoryOf(second));

  expect(requestsTo(site, '/nightly')).toHaveLength(1);
  expect(third.warnings.actions_skipped).toContain('changed something at /nightly');

  await scan(site.url, { ...memoryOf(third), rules: { seedUrls: ['/nightly?n=1'] } });
  expect(requestsTo(site, '/nightly')).toHaveLength(2);
});
