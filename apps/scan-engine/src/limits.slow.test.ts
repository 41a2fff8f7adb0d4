import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { limitsOf } from './limits.js';
import { jobFor, scanWithBundle } from './test-support/engine.js';
import { file, html, linksTo, startSite } from './test-support/site.js';

const numbered = (count, name) => Array.from({ length: count }, (_, index) => name(index));

test("the target's rate replaces the preset's, and the scan ends before its time limit", () => {
  const job = jobFor('https://app.example');
  expect(limitsOf({ ...job, rules: { maxMinutes: 10 } })).toMatchObject({
    requestsPerSecond: 25,
    scanMs: 540_000,
  });
  expect(limitsOf({ ...job, rules: { maxMinutes: 10, maxRequestsPerSecond: 2 } }).requestsPerSecond).toBe(2);
});

test("stops at the preset's budgets, and says so", async () => {
  const site = await startSite({ '*': linksTo(...numbered(60, (index) => `/page-${index}`)) });
  const { warnings } = await scanWithBundle(site.url, { modelPreset: 'free' });

  // The start page is the 25th.
  expect(new Set(site.paths().filter((path) => path.startsWith('/page-'))).size).toBe(24);
  expect(Object.keys(warnings)).toEqual(
    expect.arrayContaining(['page_budget_reached', 'probe_budget_reached']),
  );
});

test('does not spend its budget on an endless list', async () => {
  const site = await startSite({
    '/': linksTo('/calendar?day=1'),
    '/calendar': ({ url }) => linksTo(`/calendar?day=${Number(url.searchParams.get('day')) + 1}`),
  });
  await scanWithBundle(site.url);
  expect(new Set(site.targets().filter((target) => /day=\d+$/.test(target))).size).toBe(5);
});

test('reports at most 100 locations of one finding, but covers them all', async () => {
  const site = await startSite({ '*': linksTo(...numbered(130, (index) => `/page-${index}`)) });
  const { findingsOf, covers } = await scanWithBundle(site.url);

  expect(findingsOf('missing-csp')).toHaveLength(100);
  expect(covers({ ruleId: 'missing-csp', affectedUrl: `${site.url}/page-129` })).toBe(true);
});

test('ends cleanly at its time limit', async () => {
  const site = await startSite({ '/': html('Hello'), '/.env': () => undefined });
  const { warnings, covers } = await scanWithBundle(site.url, { rules: { maxMinutes: 0.05 } });

  expect(warnings).toHaveProperty('time_limit_reached');
  expect(covers({ ruleId: 'missing-csp', affectedUrl: `${site.url}/` })).toBe(true);
});

test('covers nothing if its time is up before it has recognised the app', async () => {
  const site = await startSite({ '/': html('Hello'), '*': () => undefined });
  const { warnings, coverage } = await scanWithBundle(site.url, { rules: { maxMinutes: 0.05 } });

  expect(coverage).toEqual([]);
  expect(warnings).toMatchObject({
    time_limit_reached: expect.any(String),
    app_not_seen: 'The scan ended before it could tell what was answering.',
  });
});

test('cuts off a reply that never ends or that unpacks to a flood, and claims no coverage for it', async () => {
  const site = await startSite({
    '/': linksTo('/endless', '/packed'),
    '/packed': html(gzipSync(Buffer.alloc(64 * 1024 * 1024, 'a')), { 'content-encoding': 'gzip' }),
    '/endless': ({ response }) => {
      const pour = () => response.write('a'.repeat(262_144));
      response.writeHead(200, { 'content-type': 'text/html' }).on('drain', pour);
      pour();
    },
  });
  const { warnings, coverage } = await scanWithBundle(site.url);

  expect(warnings).toHaveProperty('incomplete_replies');
  expect(coverage.flatMap(({ urls }) => urls).filter((url) => /endless|packed/.test(url))).toEqual([]);
});

test('gets through pages that are built to stall a parser', async () => {
  const fill = (unit) => unit.repeat(Math.floor(1_500_000 / unit.length));
  const pages = {
    '/nested': html(fill('<b>') + '</i>'.repeat(100_000)),
    '/attributes': html(`<a ${numbered(150_000, (index) => `a${index}`).join(' ')}>`),
    '/frames': html(fill('at a a/a '), {}, 500),
    '/words': html(fill(`at ${'a.'.repeat(120)}`), {}, 500),
    '/policy': html(
      `<meta http-equiv="content-security-policy" content="script-src ${numbered(200_000, String).join(' ')}">`,
    ),
    '/broken-policy': html('', { 'content-security-policy': 'script-src a.[ *.%' }),
    '/refresh': html(`<meta http-equiv="refresh" content="0;${fill(' ')}">`),
    '/folders': linksTo(...numbered(300, (index) => `${'/a'.repeat(1000)}?${index}`), 'http://[', '//', '/%'),
    '/paths.js': file('text/javascript', numbered(150_000, (index) => `"/${index}"`).join('')),
    '/holes.js': file('text/javascript', fill('`/a${{}{}"${')),
    '/slashes?q=1': html(''),
    '/slashes': ({ url }) => html(`<script>${fill('(/[')}${encodeURIComponent(url.search)}</script>`),
    '/.env': file('text/plain', fill('="-----BEGIN ')),
  };
  const site = await startSite({ '/': linksTo(...Object.keys(pages)), ...pages });

  const { warnings } = await scanWithBundle(site.url);
  expect(warnings).not.toHaveProperty('time_limit_reached');
});
