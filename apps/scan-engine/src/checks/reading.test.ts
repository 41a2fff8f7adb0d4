import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import {
  DEMO_LIBRARY_FEED,
  MADE_UP_PASSWORD,
  MADE_UP_SECRET,
  READING_WEAKNESSES,
  startDemoTarget,
  WEAKNESSES,
} from '@sortie/demo-target';
import { isRead } from '@sortie/engine-kit';
import { scan } from '../test-support/engine.js';
import { memoryOf, verdictOf } from '../test-support/known-findings.js';
import { pageAt } from '../test-support/pages.js';
import { file, html, linksTo, startSite } from '../test-support/site.js';
import { debugPages } from './debug-pages.js';
import { exposedSecrets } from './exposed-secrets.js';

const json = (value, status) => file('application/json', JSON.stringify(value), status);

describe("the demo's tasting room", () => {
  const retireJs = DEMO_LIBRARY_FEED;
  let demo, first, memory;

  beforeAll(async () => {
    demo = await startDemoTarget({ areas: ['reading'], off: WEAKNESSES });
    first = await scan(demo.url, { retireJs });
    memory = memoryOf(first);
  });
  afterAll(() => demo.close());

  async function verdictsOf(isRetest) {
    const result = await scan(demo.url, { ...memory, retireJs, isRetest });
    return { result, verdicts: [...new Set(memory.findings.map((known) => verdictOf(result, known)))] };
  }

  test('shows each weakness once, and none of its traps, by reads alone and without a value', () => {
    const ruleIds = READING_WEAKNESSES.map((id) => (id === 'vulnerable-library' ? 'CVE-2099-1001' : id));
    expect(first.findings.map(({ ruleId }) => ruleId).sort()).toEqual(ruleIds.sort());
    expect(first.warnings).toEqual({});
    for (const value of [MADE_UP_PASSWORD, MADE_UP_SECRET]) expect(first.stdout).not.toContain(value);
    expect(demo.log.filter((sent) => !isRead({ ...sent, url: new URL(sent.target, demo.url) }))).toEqual([]);
  });

  test('a retest finds them all again', async () => {
    expect((await verdictsOf(true)).verdicts).toEqual(['still_present']);
  });

  test.each([true, false])('once they are fixed, each fix is proven (in a retest: %s)', async (isRetest) => {
    for (const id of READING_WEAKNESSES) demo.setWeakness(id, false);
    const { result, verdicts } = await verdictsOf(isRetest);
    expect({ findings: result.findings, verdicts }).toEqual({ findings: [], verdicts: ['fixed'] });
  });

  test('none is proven while the area is broken', async () => {
    demo.setBroken('/reading/');
    expect((await verdictsOf(true)).verdicts).toEqual(['inconclusive']);
  });
});

test('tries the usual paths, reports a copy under one rule, and asks for no dump', async () => {
  const source = file('text/plain', "<?php\n$password = 'k3ttle';");
  const site = await startSite({
    '/': linksTo('/config.php', '/config.php.bak', '/actuator/heapdump', '/debug/pprof/'),
    '/config.php': html('Settings'),
    '/config.php.bak': source,
    '/config.php.orig': source,
    '/debug/pprof/': html(
      '<title>/debug/pprof/</title><a href="goroutine?debug=1">1</a><a href="heap">2</a>',
    ),
    '/actuator/env': json({ activeProfiles: [], propertySources: [{ 'db.password': { value: 'k3ttle' } }] }),
  });
  const { findings, stdout } = await scan(site.url);

  const exposed = findings.filter(({ ruleId }) => ruleId.startsWith('exposed-'));
  expect(exposed.map((it) => [new URL(it.affectedUrl).pathname, it.ruleId, it.severity]).sort()).toEqual([
    ['/actuator/env', 'exposed-debug-page', 'high'],
    ['/config.php.bak', 'exposed-backup', 'high'],
    ['/config.php.orig', 'exposed-configuration', 'high'],
    ['/debug/pprof/', 'exposed-debug-page', 'medium'],
  ]);
  expect(stdout).not.toContain('k3ttle');
  expect(site.paths().filter((path) => /heap|goroutine/.test(path))).toEqual([]);
});

test('introspection needs a server that answers the query, and a refusal of the visitor covers nothing', async () => {
  const schema = json({ data: { __schema: { queryType: { name: 'Query' } } } });
  const site = await startSite({
    '/': linksTo('/shop/gql', '/members/graphql'),
    '/graphql': schema,
    '/api/graphql': json([]),
    '/members/graphql': json({ errors: [{ message: 'Sign in to use GraphQL.' }] }),
    '/shop/gql': ({ url }) =>
      url.search.includes('__schema') ? schema : json({ data: { __typename: 'Query' } }),
  });
  const { findingsOf, covers } = await scan(site.url);

  expect(findingsOf('graphql-introspection')).toMatchObject([{ affectedUrl: `${site.url}/shop/gql` }]);
  expect(covers({ ruleId: 'graphql-introspection', affectedUrl: `${site.url}/members/graphql` })).toBe(false);
  expect(site.requests.filter(({ method, path }) => method === 'POST' && path === '/api/graphql')).toEqual(
    [],
  );
});

test('a secret whose script was renamed is fixed only if a browser has seen what the app loads', async () => {
  const build = (hash, source) => ({
    '/': html(`<title>Teas</title><p>All about teas.</p><script src="/index.${hash}.js"></script>`),
    [`/index.${hash}.js`]: file('text/javascript', source),
  });
  const routes = build('1a2b', `let a = {clientSecret: "${MADE_UP_SECRET}"};`);
  const site = await startSite(routes);
  const memory = memoryOf(await scan(site.url));
  const known = memory.findings.find(({ ruleId }) => ruleId === 'exposed-secret');

  Object.assign(routes, { '/index.1a2b.js': undefined }, build('9f8e', 'let a;'));
  const retest = (browser) => scan(site.url, { ...memory, findings: [known], isRetest: true, browser });
  expect((await retest(false)).reasonFor(known)).toContain('had no browser');
  expect(verdictOf(await retest(true), known)).toBe('fixed');
});

const errors = (message, status) => json({ errors: [{ message }] }, status);
const postsTo = (site) => site.requests.filter(({ method }) => method !== 'GET').map(({ target }) => target);

test.each([
  ['a 404', html('Not found', {}, 404)],
  ['a page for any path', html('<title>Our GraphQL course</title>')],
  ["an ordinary API's error", errors('Sign in first.', 401)],
  ['an error that repeats the request', ({ url }) => errors(`Bad: ${decodeURIComponent(url.href)}`, 400)],
  ['the same words for any path', errors('Try our GraphQL API.', 400)],
])('a guessed path that answers with %s gets no POST, and no coverage', async (_, reply) => {
  const site = await startSite({ '/': linksTo(), '*': reply });
  const { stdout } = await scan(site.url);
  expect(postsTo(site)).toEqual([]);
  expect(stdout).not.toContain('graphql-introspection');
});

test('a server that takes only POSTs is asked at its own URL, and its failure proves no fix', async () => {
  const routes = {
    '/': linksTo('/about', '/api.php?route=shop&query={teas}'),
    '/about': html('<title>About</title><p>We sell tea.</p>'),
    '/api.php': ({ request, response }) => {
      if (request.method === 'GET') return file('text/plain', 'GraphQL needs a POST.', 405);
      const answer = (body) =>
        body.includes('__schema') ? { __schema: { queryType: { name: 'Query' } } } : { __typename: 'Query' };
      void text(request).then((body) => response.end(JSON.stringify({ data: answer(body) })));
    },
  };
  const site = await startSite(routes);
  const memory = memoryOf(await scan(site.url));
  const known = memory.findings.find(({ ruleId }) => ruleId === 'graphql-introspection');
  expect(new Set(postsTo(site))).toEqual(new Set(['/api.php?route=shop']));

  const verdictAfter = async (reply) => {
    routes['/api.php'] = reply;
    return verdictOf(await scan(site.url, { ...memory, findings: [known], isRetest: true }), known);
  };
  expect(await verdictAfter(errors('Could not resolve __schema in time.', 503))).toBe('inconclusive');
  expect(await verdictAfter(errors('Introspection is off.', 400))).toBe('fixed');
});

test("a signed-in user's own settings are no configuration file", () => {
  const countWith = (login, headers) => {
    const page = pageAt('https://app.invalid/me/settings.json', '{"smtp_password":"k3ttle"}', {
      'content-type': 'application/json',
      ...headers,
    });
    return debugPages.inspect(page, { login })[0].sightings.length;
  };
  const dated = { 'last-modified': 'Tue, 01 Jan 2030 00:00:00 GMT' };
  expect([countWith(''), countWith('Ada'), countWith('Ada', dated)]).toEqual([1, 0, 1]);
});

test('a page may show signed-in users their own key, but not hold one in its code', () => {
  const setting = `clientSecret: "${MADE_UP_SECRET}"`;
  const countIn = (body, login) =>
    exposedSecrets.inspect(pageAt('https://app.invalid/', body), { login })[0].sightings.length;
  const bodies = [
    `<p>${setting}</p>`,
    `<!-- ${setting} -->`,
    `<script>a = {${setting}}</script>`,
    `<script type="application/json">{${setting}}</script>`,
  ];
  expect(bodies.map((body) => countIn(body, ''))).toEqual([1, 1, 1, 1]);
  expect(bodies.map((body) => countIn(body, 'Ada'))).toEqual([0, 1, 1, 0]);
});
