import { expect, test } from '@jest/globals';
import { scopeOf } from './scope.js';
import { scan } from './test-support/engine.js';
import { file, html, linksTo, redirect, startSite } from './test-support/site.js';

test('sends nothing to another server, however the target points at it', async () => {
  const other = await startSite();
  const site = await startSite({
    '/': html(`<a href="${other.url}/link"></a> <a href="//127.0.0.1:${other.port}/relative"></a>
      <a href="/away"></a> <a href="/refresh"></a> <a href="/based"></a>
      <form action="${other.url}/form"><input name="q"></form>
      <script src="${other.url}/script.js"></script> <script src="/app.js"></script>`),
    '/away': redirect(`${other.url}/redirect`),
    '/refresh': html(`<meta http-equiv="refresh" content="0; url=${other.url}/refresh">`),
    '/based': html(`<base href="${other.url}/"><a href="page"></a>`),
    '/app.js': file(
      'text/javascript',
      `fetch('${other.url}/api')\n//# sourceMappingURL=${other.url}/app.map`,
    ),
    '/robots.txt': file('text/plain', `Sitemap: ${other.url}/sitemap.xml`),
    '/sitemap.xml': file('application/xml', `<urlset><url><loc>${other.url}/listed</loc></url></urlset>`),
    '/openapi.json': redirect(`${other.url}/openapi.json`),
    '/.env': redirect(`${other.url}/.env`),
  });

  await scan(site.url, {
    rules: { seedUrls: [`${other.url}/seed`], openApiUrl: `${site.url}/openapi.json` },
  });
  expect(site.paths()).toEqual(expect.arrayContaining(['/away', '/refresh', '/based', '/app.js']));
  expect(other.requests).toEqual([]);
});

test("stays within the target's path, except for the OpenAPI document", async () => {
  const site = await startSite({
    '/app/': linksTo('/', '/application', '/app/..%2Fadmin', '/app/up', '/app/page'),
    '/app/up': redirect('/outside'),
    '/spec.yaml': file('text/yaml', 'openapi: 3.0.0\npaths:\n  /app/api: {get: {}}\n  /other/api: {get: {}}'),
  });

  await scan(`${site.url}/app/`, { rules: { openApiUrl: `${site.url}/spec.yaml` } });
  expect(site.paths()).toEqual(expect.arrayContaining(['/app/page', '/app/api', '/app/.env']));
  expect(site.paths().filter((path) => !path.startsWith('/app/') || path.includes('admin'))).toEqual([
    '/spec.yaml',
  ]);
});

test('sends nothing to an excluded path: not by link, redirect, seed or probe', async () => {
  const site = await startSite({
    '/': linksTo('/admin/users', '/%41dmin', '/shop/1/pay', '/shop/1/view', '/old'),
    '/old': redirect('/admin/'),
  });

  await scan(site.url, {
    rules: { excludePaths: ['/admin', '/shop/*/pay', '/.git'], seedUrls: [`${site.url}/admin/seed`] },
  });
  expect(site.paths()).toContain('/shop/1/view');
  expect(site.paths().filter((path) => /dmin|pay|^\/\.git/.test(path))).toEqual([]);
});

test('sends only GET, and leaves alone whatever looks like an action', async () => {
  const site = await startSite({
    '/': html(`<a href="/logout"></a> <a href="/user/signOut.do"></a> <a href="/posts/1/delete"></a>
      <a href="/posts?action=remove"></a> <a href="/by-rails" data-method="delete"></a>
      <form method="POST" action="/posted"><input name="a"></form>
      <form action="/with-password"><input type="password" name="p"></form>
      <form action="/find"><input name="q"></form>`),
    '/find': html('Nothing'),
  });

  await scan(site.url);
  expect(new Set(site.requests.map(({ method }) => method))).toEqual(new Set(['GET']));
  expect(site.targets()).toContain('/find?q=sortie');
  expect(
    site.targets().filter((to) => /logout|signOut|delete|remove|rails|posted|password/.test(to)),
  ).toEqual([]);
});

test('a URL that the user named is called whatever it sounds like', () => {
  const scope = scopeOf(new URL('https://app.example/reset/'), { seedUrls: ['/reset/delete-guide'] });
  const allows = (path) => scope.allows(new URL(path, scope.start));
  expect(['/reset/help', '/reset/delete-guide', '/reset/delete'].map(allows)).toEqual([true, true, false]);
});

test.each([
  ['https://app.example/shop/?a=1', 'http://app.example/shop/'],
  ['https://app.example:8443/', undefined],
  ['https://localhost/', undefined],
  ['http://app.example/', undefined],
])('beside %s, the plain HTTP URL is %s', (start, expected) => {
  const scope = scopeOf(new URL(start), {});
  expect(scope.plainHttpUrl?.href).toBe(expected);
  expect(scope.allows(new URL('http://app.example/shop/other'))).toBe(start.startsWith('http:'));
});

test("keeps off each path of a list, and a folder's own page, but not its namesakes", async () => {
  const site = await startSite({ '/': linksTo('/admin', '/admin/users', '/private', '/administrator') });
  await scan(site.url, { rules: { excludePaths: ['/admin/*, /private'] } });

  expect([...new Set(site.paths().filter((path) => /admin|private/.test(path)))]).toEqual(['/administrator']);
});
