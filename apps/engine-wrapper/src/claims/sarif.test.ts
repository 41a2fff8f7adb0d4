import { expect, test } from '@jest/globals';
import { wrap } from '../test-support/engines.js';
import { credentialsFor, jobFor } from '../test-support/jobs.js';
import { page, startSite, status } from '../test-support/site.js';

const target = (uri) => ({ location: { uri, uriBaseId: 'SITE' }, roles: ['analysisTarget'] });

async function scanSaying(changes, login) {
  const site = await startSite({
    '*': ({ target }) => (/broken|probe/.test(target) ? status(500) : page('ok')),
  });
  const run = {
    tool: {
      driver: {
        name: 'Probe',
        rules: [{ id: 'on' }, { id: 'off', defaultConfiguration: { enabled: false } }],
      },
    },
    invocations: [{ executionSuccessful: true }],
    originalUriBaseIds: { SITE: { uri: `${site.url}/` } },
    artifacts: [
      ...['page', 'broken', 'search', 'unvisited'].map(target),
      { ...target('mentioned'), roles: [] },
    ],
    results: [],
    ...changes,
  };
  const visits = `for path in page broken search 'search?probe' mentioned; do curl -s -o /dev/null "$SORTIE_TARGET$path"; done`;
  const { covers, ...results } = await wrap(
    jobFor(site.url, { credentials: login && credentialsFor(site.url, login) }),
    [
      ...['--coverage', 'sarif', '--', 'sh', '-c', `${visits}; printf %s "$0" > report.json`],
      JSON.stringify({ version: '2.1.0', runs: [run] }),
    ],
  );
  expect(results.error).toBeUndefined();
  return {
    ...results,
    covers: (ruleId, path) => covers({ tool: 'Probe', ruleId, affectedUrl: `${site.url}/${path}` }),
  };
}

test('enabled rules cover the analysis targets that were really answered', async () => {
  const { covers } = await scanSaying({});

  expect(['page', 'broken', 'search', 'unvisited', 'mentioned'].filter((path) => covers('on', path))).toEqual(
    ['page'],
  );
  expect(covers('off', 'page')).toBe(false);
});

test.each([
  { invocations: [] },
  { invocations: [{ executionSuccessful: true, toolExecutionNotifications: [{ level: 'error' }] }] },
  { results: [{ ruleId: 'on', kind: 'review' }] },
])('a run with %j covers nothing, and says so', async (changes) => {
  const { covers, warnings } = await scanSaying(changes);

  expect(covers('on', 'page')).toBe(false);
  expect(warnings.no_coverage).toMatch(/verifies no fix/);
});

test('a result is reported at each of its places, so that none passes for fixed', async () => {
  const locations = ['page', 'search'].map((uri) => ({
    physicalLocation: { artifactLocation: target(uri).location },
  }));
  const { findings } = await scanSaying({
    results: [{ ruleId: 'on', message: { text: 'Weak' }, locations }],
  });

  expect(findings.map(({ tool, affectedUrl }) => [tool, new URL(affectedUrl).pathname])).toEqual([
    ['Probe', '/page'],
    ['Probe', '/search'],
  ]);
});

test('a login with no check covers nothing, since it may have expired unseen', async () => {
  const { covers, warnings } = await scanSaying({}, { headers: { 'x-key': 'abcd' } });

  expect(covers('on', 'page')).toBe(false);
  expect(warnings.login_unconfirmed).toMatch(/has no check/);
});
