import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { runImage } from './test-support/engines.js';
import { asKnown, credentialsFor, jobFor } from './test-support/jobs.js';
import { page, startSite, status } from './test-support/site.js';

// Each Dockerfile's own ENTRYPOINT, outside any container, with stand-ins for Nuclei and ZAP.

async function scan(image, url, fields) {
  const results = await runImage(image, jobFor(url, fields));
  expect(results.error).toBeUndefined();
  return results;
}

test('the built-in image scans', async () => {
  const site = await startSite({ '/': page('Hello') });
  const { findings } = await scan('built-in', site.url, { modelPreset: 'free' });
  expect(findings.map(({ ruleId }) => ruleId)).toContain('missing-nosniff');
});

test('Nuclei covers a finding only when every request of its template was answered', async () => {
  const site = await startSite({
    '/': page('Home'),
    '/.git/config': page('[core]'),
    '/debug': status(301, { location: '/debug/' }),
    '/debug/': page('Stack trace'),
  });
  const { findings: found } = await scan('nuclei', site.url);
  expect(found.map(({ ruleId }) => ruleId)).toEqual(['debug-pages:stack', 'git-config']);
  expect(site.targets()).not.toContain('/crash');

  const renamed = { ...found[0], ruleId: 'debug-pages:renamed' };
  const findings = [...found, renamed].map(asKnown);
  Object.assign(site.routes, { '/.git/config': status(404), '/debug/': status(404) });
  const fixed = await scan('nuclei', site.url, { findings });
  expect(fixed.findings).toEqual([]);
  expect(findings.map(fixed.covers)).toEqual([true, true, false]);

  site.routes['/.git/config'] = status(502);
  const hindered = await scan('nuclei', site.url, { findings, rules: { excludePaths: ['/debug/vars'] } });
  expect(findings.map(hindered.covers)).toEqual([false, false, false]);
});

test("Nuclei's retest runs only its templates, and a 404 from an app that is down covers nothing", async () => {
  const site = await startSite();
  const finding = { tool: 'nuclei', ruleId: 'git-config', title: 'Git', severity: 'low', scope: 'page' };
  const known = asKnown({ ...finding, affectedUrl: `${site.url}/.git/config` });
  const { covers, warnings } = await scan('nuclei', site.url, { isRetest: true, findings: [known] });

  expect(site.targets()).toEqual(['/.git/config', '/']);
  expect(covers(known)).toBe(false);
  expect(Object.keys(warnings)).toEqual(['app_not_seen']);
});

test('ZAP is led from the root into the scope, and covers a cookie only where it is set again', async () => {
  const other = await startSite();
  const links = ['/app/cart', '/app/admin', '/outside', other.url]
    .map((link) => `<a href="${link}">`)
    .join('');
  const site = await startSite({
    '/app/': page(links, { 'set-cookie': 'theme=dark' }),
    '/app/cart': page('Cart'),
  });
  const scanApp = (findings) =>
    scan('zap-baseline', `${site.url}/app/`, { findings, rules: { excludePaths: ['/app/admin'] } });

  const findings = (await scanApp()).findings.map(asKnown);
  expect(findings.map(({ ruleId }) => ruleId)).toEqual(['10020-1', '10020-1', '10010']);
  expect([site.targets(), other.requests]).toEqual([
    ['/app/', '/app/cart', '/app/', '/app/no-such-page-4f1c'],
    [],
  ]);

  const safe = { 'x-frame-options': 'DENY' };
  Object.assign(site.routes, { '/app/': page(links, safe), '/app/cart': status(500) });
  expect(findings.map((await scanApp(findings)).covers)).toEqual([true, false, false]);

  // An alert on one page may have hidden those on others.
  Object.assign(site.routes, {
    '/app/': page(links, { ...safe, 'set-cookie': 'theme=dark; HttpOnly' }),
    '/app/cart': page('Cart'),
  });
  expect(findings.map((await scanApp(findings)).covers)).toEqual([false, false, true]);
});

test('what a tool found while signed in says so', async () => {
  const site = await startSite({ '/': page('Home'), '/.git/config': page('[core]') });
  const { findings } = await scan('nuclei', site.url, { credentials: credentialsFor(site.url) });
  expect(findings[0].description).toMatch(/^This was seen while signed in as "tester"\. It does not show/);
});

test("ZAP is given no login on the host's network, where anybody could use its proxy", async () => {
  const site = await startSite({ '/': page('Home') });
  const { error } = await runImage(
    'zap-baseline',
    jobFor(site.url, { credentials: credentialsFor(site.url) }),
    '--open-proxy',
  );
  expect(error).toContain('would lend the login to every user of this machine');
  expect(site.requests).toEqual([]);
});

test('templates that would go round the guard, or time it, are left out of the image', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sortie-templates-'));
  const templates = {
    plain: "http:\n  - path: ['{{BaseURL}}']\n    code: 1",
    unsafe: 'http:\n  - raw: []\n    unsafe: true',
    pipeline: 'http:\n  - pipeline: true',
    mixed: 'http: []\ntcp:\n  - host: []',
    timed: "http:\n  - matchers: [{ dsl: ['duration_1>=6'] }]",
  };
  for (const [name, text] of Object.entries(templates)) writeFileSync(join(folder, `${name}.yaml`), text);

  const script = new URL('../../../infra/engines/nuclei/prune-templates.sh', import.meta.url);
  execFileSync('sh', [fileURLToPath(script), folder]);

  expect(readdirSync(folder)).toEqual(['plain.yaml']);
  rmSync(folder, { recursive: true });
});
