import { expect, test } from '@jest/globals';
import { routesOf } from '../test-support/browser.js';
import { scan } from '../test-support/engine.js';
import { memoryOf, verdictOf } from '../test-support/known-findings.js';
import { file, html, redirect, startSite } from '../test-support/site.js';

test('finds pages by link, redirect, form, script, sitemap and seed', async () => {
  const site = await startSite({
    '/': html(`<A HREF="linked;jsessionid=A1?a=1&amp;b=2#top"></A> <a href="/moved"></a> <img src="/logo.png">
      <link rel="stylesheet" href="/site.css"> <a href="/logout"></a>
      <form action="/find?dropped=1">
        <input name="q"> <input type="hidden" name="csrf_token" value="random">
        <select name="sort"><option value="new">Newest<option>Oldest</select> <button name="go">Go</button>
      </form>
      <script>fetch('/inline')</script> <script src="/app.js"></script>`),
    '/site.css': file('text/css', 'p { background: url(/chart?id=1) }'),
    '/moved': redirect('/arrived'),
    '/app.js': file('application/javascript', 'get(`/api/items?page=1`)'),
    '/robots.txt': ({ url }) => file('text/plain', `User-agent: *\r\nsitemap: ${url.origin}/index.xml\r\n`),
    '/index.xml': file('text/xml', '<sitemapindex><sitemap><loc>/pages.xml</loc></sitemap></sitemapindex>'),
    '/pages.xml': file('text/xml', '<urlset><url><loc> <![CDATA[/listed]]> </loc></url></urlset>'),
  });

  const { warnings, events } = await scan(site.url, {
    rules: { seedUrls: [`${site.url}/seeded`], openApiUrl: `${site.url}/missing.json` },
  });
  expect(site.targets()).toEqual(
    expect.arrayContaining([
      '/linked?a=1&b=2',
      '/arrived',
      '/find?q=sortie&sort=new&go=',
      '/inline',
      '/api/items?page=1',
      '/listed',
      '/seeded',
    ]),
  );
  expect(site.paths()).not.toContain('/logo.png');
  const routes = events.filter(({ type }) => type === 'route');
  expect(
    routes.map(({ url, source, status, detail }) => [url.slice(site.url.length), source, status ?? detail]),
  ).toEqual(
    expect.arrayContaining([
      ['/', 'start', 200],
      ['/arrived', 'redirect', 404],
      ['/chart?id', 'style', 404],
      ['/logout', 'link', 'It may sign the user out.'],
    ]),
  );
  expect(warnings.openapi_unusable).toContain('is not a readable OpenAPI document');
});

test("follows an app's chunks from its script, and its requests from its page", async () => {
  const site = await startSite({
    '/': html('<base href="/app/"><script src="/assets/index.js"></script>'),
    '/assets/index.js': file('text/javascript', 'import("./Admin.js")'),
    '/assets/Admin.js': file('text/javascript', 'fetch(`api/search?q=${q}`)'),
    '/app/api/search': ({ url }) => html(url.searchParams.get('q')),
  });
  expect((await scan(site.url)).ruleIds).toContain('unescaped-reflection');
});

test('lists what may act, and leaves mentioned URLs until every page is fetched', async () => {
  const mentions = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `/old-${letter}`);
  const site = await startSite({
    '/': html(`<!-- ${mentions.join(' ')} /mail/send --><a href="/one">One</a>
      <a href="/sure" data-confirm="Sure?">Go</a><form action="/nick"><input name="to"><button>Save</button></form>`),
    '/one': html('<a href="/two">Two</a>'),
  });
  const routes = routesOf(await scan(site.url, { modelPreset: 'free' }));
  expect(routes).toEqual(
    expect.arrayContaining([
      'reached GET /two by link',
      'reached GET /old-a by comment',
      'skipped GET /old-y by comment',
      'skipped GET /mail/send by comment',
      'skipped GET /sure by link',
      'skipped GET /nick?to by form',
    ]),
  );
  expect(site.paths().filter((path) => /send|sure|nick/.test(path))).toEqual([]);
});

test("a finding from before a form's button was sent is the same finding, and can be fixed", async () => {
  let button = '';
  let isWeak = true;
  const site = await startSite({
    '/': () =>
      html(`<h1>Teas</h1><form action="/find"><input name="q"><button ${button}>Search</button></form>`),
    '/find': ({ url }) => {
      const query = url.searchParams.get('q') ?? '';
      return html(`<h1>Teas</h1><p>No ${isWeak ? query : encodeURIComponent(query).replaceAll("'", '')}</p>`);
    },
  });
  const { apps, findings: known } = memoryOf(await scan(site.url));
  const findings = known.filter(({ ruleId }) => ruleId === 'unescaped-reflection');
  button = 'name="go"';
  expect(verdictOf(await scan(site.url, { findings, apps }), findings[0])).toBe('still_present');
  isWeak = false;
  expect(verdictOf(await scan(site.url, { findings, apps }), findings[0])).toBe('fixed');
});

test('does not follow relative links round and round', async () => {
  const site = await startSite({
    '/': html('<a href="docs/">Docs</a><a href="maze/">Maze</a>'),
    '*': ({ url }) => html(`<a href="next/">${url.pathname.startsWith('/docs') ? 'Next' : url.pathname}</a>`),
  });
  await scan(site.url);
  expect([...new Set(site.paths().filter((path) => path.endsWith('next/')))].sort()).toEqual([
    '/docs/next/',
    '/maze/next/',
    '/maze/next/next/',
    '/maze/next/next/next/',
  ]);
});
