import { expect, test } from '@jest/globals';
import { scopeOf } from '../scope.js';
import { clientFor } from '../test-support/client.js';
import { pageAt, ruleIdsOf } from '../test-support/pages.js';
import { html, redirect, startSite } from '../test-support/site.js';
import { httpsRedirect } from './https-redirect.js';

/** A loopback server stands in for port 80. The HTTPS side is never contacted. */
async function probe(plainSite) {
  const scope = scopeOf(new URL('https://app.invalid/'), {}, new URL(plainSite.url));
  const verdicts = [];
  for await (const { sightings, covered } of httpsRedirect.probe({
    scope,
    client: clientFor(scope),
    revisits: new Set(),
  })) {
    verdicts.push({ found: sightings.length > 0, covered: covered.length > 0 });
  }
  return verdicts;
}

test.each([
  ['serves the page', html('Hello'), [{ found: true, covered: true }]],
  ['redirects to HTTPS', redirect('https://app.invalid/'), [{ found: false, covered: true }]],
  ['redirects within HTTP', redirect('/home'), []],
  ['no longer has the site', html('No', {}, 404), [{ found: false, covered: true }]],
  ['is broken', html('Oops', {}, 502), []],
])('a plain port that %s gets one request', async (_, reply, expected) => {
  const site = await startSite({ '*': reply });
  expect(await probe(site)).toEqual(expected);
  expect(site.paths()).toEqual(['/']);
});

test('revisits the start page on the plain port, and no other URL there', async () => {
  const site = await startSite({ '*': redirect('https://app.invalid/') });
  const scope = scopeOf(new URL('https://app.invalid/'), {}, new URL(site.url));
  const [rule] = httpsRedirect.rules;
  const revisit = (path) =>
    httpsRedirect.revisit({ rule, url: new URL(path, site.url) }, { scope, client: clientFor(scope) });

  expect(await revisit('/')).toMatchObject({ sightings: [], covered: [rule] });
  expect(await revisit('/other')).toBeUndefined();
  expect(site.paths()).toEqual(['/']);
});

test('a closed plain port is covered', async () => {
  const site = await startSite();
  site.server.close();
  expect(await probe(site)).toEqual([{ found: false, covered: true }]);
});

test('a plain HTTP target is a finding unless it is on loopback', () => {
  expect(ruleIdsOf(httpsRedirect, pageAt('http://app.example/'))).toEqual(['missing-https-redirect']);
  expect(ruleIdsOf(httpsRedirect, pageAt('http://127.0.0.1:3000/'))).toEqual([]);
});
