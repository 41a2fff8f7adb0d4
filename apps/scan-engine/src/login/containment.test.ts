import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { LoginSession } from '@sortie/engine-kit';
import { scopeOf } from '../scope.js';
import { settingsFor } from '../test-support/client.js';
import { jobFor, runEngine, scan } from '../test-support/engine.js';
import { knownFinding, retest } from '../test-support/known-findings.js';
import { clubCredentials, credentialsFor, LABEL, startClub } from '../test-support/members.js';
import { html, linksTo, redirect, startSite } from '../test-support/site.js';
import { proofByCheck } from './proof.js';
import { SessionSegments } from './segments.js';
import { SignedInClient } from './signed-in-client.js';

const KEY = 'Zx81+kQ/7w&Lm4Tt=';
const keyFor = (url) => credentialsFor(url, { query: { key: KEY }, secrets: [KEY] });

test('another origin gets no request, and no logout or excluded path gets the credentials', async () => {
  const other = await startSite();
  const site = await startSite({
    '/': html(`<a href="${other.url}/">Elsewhere</a> <a href="/away">Away</a> <a href="/private">Private</a>
      <a href="/exit"><img alt="Log out"></a> <a href="/list?page=2&amp;key=${encodeURIComponent(KEY)}">Next</a>`),
    '/away': redirect(`${other.url}/landing`),
    '/list': linksTo('/exit'),
  });
  const rules = { excludePaths: ['/private'], seedUrls: [`${site.url}/logout`, `${site.url}/exit`] };
  const { stdout } = await scan(site.url, { credentials: keyFor(site.url), rules });

  const keyed = site.targets().filter((target) => target.includes('key='));
  expect(other.requests).toEqual([]);
  expect(keyed).toContain(`/list?page=2&key=${encodeURIComponent(KEY)}`);
  expect(keyed.filter((target) => /^\/(logout|exit|private)/.test(target))).toEqual([]);
  expect(stdout).not.toContain('key=');
});

test('the probe of plain HTTP, which is another origin, goes without the credentials', async () => {
  const [site, plain] = [await startSite(), await startSite()];
  const [start, plainUrl] = [new URL(site.url), new URL(plain.url)];
  const session = new LoginSession(keyFor(site.url));
  const segments = new SessionSegments(proofByCheck(session));
  const client = new SignedInClient(settingsFor(scopeOf(start, {}, plainUrl)), session, segments);
  for (const url of [start, plainUrl]) await client.get(url);

  expect([site.targets(), plain.targets()]).toEqual([[`/?key=${encodeURIComponent(KEY)}`], ['/']]);
});

test("credentials for another origin than the target's are sent nowhere", async () => {
  const [site, other] = [await startSite({ '/': html('Hello') }), await startSite()];
  const credentials = { ...keyFor(other.url), check: { url: `${other.url}/me` } };
  const { warnings, findings } = await scan(site.url, { credentials });

  expect(warnings.login_lost).toContain("not the target's origin");
  expect([other.requests, site.targets().filter((target) => target.includes('key'))]).toEqual([[], []]);
  expect(new Set(findings.map(({ login }) => login))).toEqual(new Set(['']));
});

test('credentials cross TLS only if its certificate is trusted, or they allow it not to be', async () => {
  const demo = await startClub({ tls: true, off: ['expired-certificate'] });
  const folder = await mkdtemp(join(tmpdir(), 'sortie-engine-'));
  const env = { NODE_EXTRA_CA_CERTS: join(folder, 'authority.pem') };
  await writeFile(env.NODE_EXTRA_CA_CERTS, demo.certificateAuthority);
  const known = [knownFinding({ ruleId: 'missing-csp', locations: [`${demo.url}/members`], login: LABEL })];
  const retestWith = (kind, overrides, options) =>
    retest(demo.url, known, { credentials: clubCredentials(demo, kind, overrides), ...options });

  for (const refused of [await retestWith('form'), await retestWith('bearer', { check: undefined })]) {
    expect(refused.warnings.login_lost).toContain("the target's certificate is not trusted");
  }
  expect(demo.members.requests).toEqual([]);

  const allowed = await retestWith('bearer', { allowUntrustedCertificate: true });
  const trusted = await retestWith('form', {}, { env }).finally(() => rm(folder, { recursive: true }));
  for (const { warnings, ruleIds } of [allowed, trusted])
    expect([warnings, ruleIds]).toEqual([{}, ['missing-csp']]);
});

test("the job's addresses overrule the target's visibility, either way", async () => {
  const site = await startSite({ '/': html('Hello') });
  const refused = await runEngine(jobFor(site.url, { addresses: { classes: [], ranges: ['127.0.0.2/32'] } }));
  expect(refused.stderr).toBe('Refused to connect to 127.0.0.1: this scan may reach only 127.0.0.2/32.\n');
  expect(site.requests).toEqual([]);

  await scan(site.url, { visibility: 'public', addresses: { classes: [], ranges: ['127.0.0.1/32'] } });
  expect(site.paths()).toContain('/');
});
