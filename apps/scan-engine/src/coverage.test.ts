import { expect, test } from '@jest/globals';
import { scan } from './test-support/engine.js';
import { file, html, linksTo, redirect, startSite } from './test-support/site.js';

const SIGN_IN_PAGE = html('<title>Sign in</title><form method="post"><input type="password"></form>');

test('an error, a 429, a cut-off reply or a login page is not coverage', async () => {
  const pages = {
    '/broken': html('Oops', {}, 500),
    '/denied': html('No', {}, 403),
    '/busy': html('Later', { 'retry-after': '0' }, 429),
    '/cut': ({ response }) => {
      response.writeHead(200, { 'content-type': 'text/html', 'content-length': 100 });
      response.write('Half', () => response.destroy());
    },
    '/sent-to-login': redirect('/login'),
    '/shown-login': SIGN_IN_PAGE,
  };
  const site = await startSite({ '/': linksTo(...Object.keys(pages)), '/login': SIGN_IN_PAGE, ...pages });
  const { coverage, covers, findingsOf, warnings } = await scan(site.url);

  const claims = coverage.flatMap(({ rules, urls }) =>
    urls
      .filter((url) => new URL(url).pathname in pages)
      .map((url) => [url, rules.map(({ ruleId }) => ruleId)]),
  );
  expect(claims).toEqual([]);
  expect(warnings).toHaveProperty('rate_limited');

  // A location that no scan can cover would keep the finding open for ever.
  expect(findingsOf('missing-csp').map(({ affectedUrl }) => affectedUrl)).toEqual([
    `${site.url}/`,
    `${site.url}/login`,
  ]);
  expect(findingsOf('missing-csp').every(covers)).toBe(true);
});

test('a 403 for one file is coverage, and a 403 for every guess is not', async () => {
  const denied = html('No', {}, 403);
  const selective = await startSite({ '/': html('Hello'), '/.git/HEAD': denied });
  const blanket = await startSite({ '/': html('Hello'), '*': denied });

  const coversGit = async ({ url }) =>
    (await scan(url)).covers({ ruleId: 'exposed-git-repository', affectedUrl: `${url}/.git/HEAD` });
  expect([await coversGit(selective), await coversGit(blanket)]).toEqual([true, false]);
});

test.each([403, 404])('a site that answers %i to everything has nothing covered', async (status) => {
  const site = await startSite({ '*': html('No', {}, status) });
  const { coverage, warnings } = await scan(site.url);
  expect(coverage).toEqual([]);
  expect(warnings.thin_coverage).toContain(`answered ${status}`);
});

test('a site behind a login is thinly covered, and what its login page shows is still reported', async () => {
  const site = await startSite({ '*': SIGN_IN_PAGE });
  const { warnings, ruleIds } = await scan(site.url);
  expect(warnings.thin_coverage).toContain('asks for a login');
  expect(ruleIds).toContain('missing-csp');
});

test("an app's shell counts once, at however many paths it is served", async () => {
  const site = await startSite({
    '/app.js': file('text/javascript', 'const routes = ["/a", "/b", "/c", "/d"];'),
    '*': html('<div id="root"></div><script src="/app.js"></script>'),
  });
  expect((await scan(site.url)).warnings.thin_coverage).toContain('reached 1 distinct page');
});

test('a target that redirects out of scope is told where to', async () => {
  const other = await startSite();
  const site = await startSite({ '*': redirect(`${other.url}/?token=abc`) });
  expect((await scan(site.url)).warnings.thin_coverage).toContain(
    `redirects out of scope, to ${other.url}/.`,
  );
});

test.each([
  ['its path', (to, { pathname }) => redirect(to + pathname)],
  ['one page', (to) => redirect(`${to}/status`)],
  ['one page, by a refresh', (to) => html(`<meta http-equiv="refresh" content="0; url=${to}/status">`)],
])('a site that sends everything to another origin, to %s, has nothing covered', async (_, away) => {
  const other = await startSite();
  const site = await startSite({ '*': ({ url }) => away(other.url, url) });
  expect((await scan(site.url)).coverage).toEqual([]);
});

test('a redirect covers a file or a parameter only when it cannot lead to the same thing elsewhere', async () => {
  const other = await startSite();
  const site = await startSite({
    '/': linksTo('/search?q=1'),
    '/search': ({ url }) => redirect(`${other.url}/search${url.search}`),
    '/.env': redirect('/'),
    '/no-such-page-4f1c': html('Not found', {}, 404),
    '/backup.zip': redirect('/files/backup.zip'),
    '/.git/HEAD': html('No', {}, 403),
    '*': redirect(`${other.url}/`),
  });
  const { coverage } = await scan(site.url);
  const urls = coverage.flatMap((event) => event.urls);
  expect(urls.filter((url) => /env|git|backup|search/.test(url))).toEqual([`${site.url}/.env`]);
});

test('a redirect that comes before the first served page is covered once that page is', async () => {
  const site = await startSite({ '/': redirect('/home'), '/home': html('Hello') });
  expect((await scan(site.url)).covers({ ruleId: 'version-banner', affectedUrl: `${site.url}/` })).toBe(true);
});
