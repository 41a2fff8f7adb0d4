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
    '/members/graphql': json({ errors: [{ message: 'Sign in first.' }] }),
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
