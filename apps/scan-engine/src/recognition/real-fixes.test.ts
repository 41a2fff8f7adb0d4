import { describe, expect, test } from '@jest/globals';
import { escapeMarkup, MASK } from '@sortie/domain';
import { file, html, redirect } from '../test-support/site.js';
import { json, leaking, scanned, shop, STYLES } from '../test-support/weak-apps.js';

const FILES = ['exposed-env-file', 'exposed-git-repository'];
const FOUR = [...FILES, 'unescaped-reflection', 'open-redirect'];
const XSS = ['unescaped-reflection'];

const TRACE = html('<pre>Error\n at run (/app/orders.js:1:2)</pre>', {}, 500);
const SIGN_IN = html('<title>Sign in</title><form method="post"><input type="password"></form>');
const shell = (build) =>
  html(`<title>Leaf</title><div id="app"></div><script src="/main.${build}.js"></script>`);

async function expectFixed(before, after, ruleIds, options) {
  const { again } = await scanned(before, options);
  for (const isRetest of [false, true]) {
    const { verdictsOf, warnings } = await again(after, { isRetest });
    expect(verdictsOf(ruleIds)).toEqual(ruleIds.map(() => 'fixed'));
    expect(warnings).not.toHaveProperty('app_not_seen');
  }
}

describe('a fix is verified', () => {
  test.each([
    ['classic', 'classic'],
    ['bare', 'bare'],
    ['classic', 'modern'],
    ['bare', 'modern'],
    ['modern', 'bare'],
  ])('in a %s app that is now %s', (before, after) =>
    expectFixed(shop({ style: STYLES[before] }), shop({ style: STYLES[after], isFixed: true }), FOUR),
  );

  test('after every page was reworded too', () => {
    const style = (title, body) =>
      `<article><h3>${title} ici</h3><a href="/about">Ici</a>${body.replace(/[a-z]+ /g, 'z$& ')}</article>`;
    return expectFixed(shop(), shop({ style, isFixed: true }), FOUR);
  });

  test.each([
    ['one page', { '/': html('<h1>Status</h1>All is well'), '*': html('Not found', {}, 404) }],
    ['one page at every path', { '*': html('<h1>Status</h1>All is well') }],
    ['an API', { '/': json({ name: 'orders', version: 2 }), '*': json({ error: 'Not found' }, 404) }],
    ['an app that denies unknown paths', { '/': html('<h1>Status</h1>'), '*': html('Denied', {}, 403) }],
    ['an app that sends unknown paths home', { '/': html('<h1>Status</h1>'), '*': redirect('/') }],
  ])('on %s', (_, routes) => expectFixed(leaking(routes)(false), leaking(routes)(true), FILES));

  test.each([
    [
      'a new header and footer',
      html('<h1>Acme</h1>Welcome to our shop'),
      html(STYLES.modern('Acme', 'Welcome to our shop')),
    ],
    ['new wording', html('<h1>Monday in January</h1>'), html('<h1>Friday in February</h1>')],
    ['more fields', json({ status: 'ok' }), json({ status: 'ok', version: 2, uptime: 3 })],
    ['an empty list', json([{ id: 1 }]), json([])],
  ])('on one page that now has %s', (_, before, after) => {
    const app = (page) => leaking({ '/': page, '*': html('Not found', {}, 404) });
    return expectFixed(app(before)(false), app(after)(true), FILES);
  });

  test('on an API with no start page', () => {
    const api = leaking({ '/v1/teas': json([{ id: 1, name: 'Assam' }]), '*': json({ code: 404 }, 404) });
    return expectFixed(api(false), api(true), FILES, { rules: { seedUrls: ['/v1/teas'] } });
  });

  test('on a single-page app, after a new build', async () => {
    const built = (build) =>
      leaking({ [`/main.${build}.js`]: file('text/javascript', ''), '*': shell(build) });
    await expectFixed(built('a1')(false), built('b2')(true), FILES);

    const { again, memory } = await scanned(built('a1')(false));
    const profile = { routes: [{ path: '/' }, { path: '/settings' }], scripts: ['/main.a1.js'] };
    const fromCoverage = await again(built('b2')(true), { apps: [{ ...memory.apps[0], profile }] });
    expect(fromCoverage.verdictsOf(FILES)).toEqual(['fixed', 'fixed']);
  });

  test('on one page that has the XSS itself', () => {
    const page =
      (escape) =>
      ({ url }) =>
        html(
          `<h1>Greeter</h1><form><input name="who"></form>Hello ${escape(url.searchParams.get('who') ?? '')}`,
        );
    return expectFixed(page(String), page(escapeMarkup), XSS);
  });

  test.each([
    ["the web server's 403", html('<title>403 Forbidden</title><h1>403 Forbidden</h1><hr>nginx', {}, 403)],
    ["the web server's 404", html('<title>404 Not Found</title><h1>404 Not Found</h1><hr>nginx', {}, 404)],
    ['a redirect to the start page', redirect('/')],
  ])('where files now get %s', (_, reply) =>
    expectFixed(shop(), shop({ routes: { '/.env': reply, '/.git/HEAD': reply } }), FILES),
  );

  test.each([
    [
      'refuses it',
      ({ url }) => (url.search.includes('invalid') ? file('text/plain', 'Bad', 400) : redirect('/about')),
    ],
    ['ignores it', redirect('/')],
    ['is gone', undefined],
  ])('where the redirect %s', (_, go) =>
    expectFixed(shop(), shop({ routes: { '/go': go } }), ['open-redirect']),
  );

  test.each([
    ['a page', '/report', () => true],
    ['a probe', '/order?id=1', ({ url }) => url.search !== '?id=1'],
  ])('for a stack trace of %s that became a plain 500', (_, path, breaks) => {
    const failing = (error) =>
      shop({
        routes: { [path.replace(/\?.*/, '')]: (visit) => (breaks(visit) ? error : html('<h1>Order</h1>')) },
      });
    const plain = file('text/plain', 'Something went wrong', 500);
    return expectFixed(failing(TRACE), failing(plain), ['stack-trace'], { rules: { seedUrls: [path] } });
  });

  test.each([
    ['a redirect', redirect('/login')],
    ['a 401', html('Who?', {}, 401)],
    ['a form', SIGN_IN],
  ])('for a public page that now asks for a login by %s', (_, reply) =>
    expectFixed(shop(), shop({ routes: { '/search': reply, '/.env': reply, '/login': SIGN_IN } }), [
      ...XSS,
      'exposed-env-file',
    ]),
  );
});

test('a login before the whole app verifies nothing', async () => {
  const { again } = await scanned(shop());
  const { verdictsOf } = await again(({ url }) => (url.pathname === '/login' ? SIGN_IN : redirect('/login')));
  expect(verdictsOf(FOUR)).toEqual(FOUR.map(() => 'inconclusive'));
});

test('a 502 in place of a stack trace is no fix', async () => {
  const { again } = await scanned(shop({ routes: { '/report': TRACE } }), {
    rules: { seedUrls: ['/report'] },
  });
  const { verdictsOf, reasonOf } = await again(shop({ routes: { '/report': html('', {}, 502) } }));
  expect(verdictsOf(['stack-trace'])).toEqual(['inconclusive']);
  expect(reasonOf('stack-trace')).toContain('/report answered with an empty 502');
});

test('an app is seen where the rules keep the scan from every page that was known', async () => {
  const { again, memory } = await scanned(shop());
  const [app] = memory.apps;
  const routes = app.profile.routes.map((route) => ({ ...route, path: `/logout${route.path}` }));
  const { warnings } = await again(shop(), { apps: [{ ...app, profile: { routes } }] });
  expect(warnings).not.toHaveProperty('app_not_seen');
});

test('a profile holds neither text nor a secret', async () => {
  const { first } = await scanned(shop(), { rules: { seedUrls: ['/search?api_key=9f8e7d6c5b4a39281706'] } });
  expect(JSON.stringify(first.profiles)).not.toMatch(/9f8e7d|gardens|Leaf/);
});

describe('a location that had its secret masked', () => {
  const KEY = 'api_key=9f8e7d6c5b4a39281706';
  const keyed = (link, escape) =>
    shop({
      isFixed: true,
      routes: {
        '/about': html(STYLES.classic('About', link ? `<a href="${link}">Report</a>` : '')),
        '/report': ({ url }) =>
          url.search.includes(KEY) || link === '/report?q=a'
            ? html(`<h1>Report</h1>${escape(url.searchParams.get('q'))}`)
            : html('Who?', {}, 401),
      },
    });

  test.each([
    ['still_present', 'is not fixed', keyed(`/report?${KEY}&q=a`, String)],
    ['fixed', 'is fixed', keyed(`/report?${KEY}&q=a`, escapeMarkup)],
    ['fixed', 'is fixed, and needs no key', keyed('/report?q=a', escapeMarkup)],
    ['inconclusive', 'is no longer linked', keyed(undefined, String)],
  ])('is %s when the page %s', async (verdict, _, after) => {
    const { again, memory, site } = await scanned(keyed(`/report?${KEY}&q=a`, String));
    const found = memory.findings.find(({ ruleId }) => ruleId === XSS[0]);
    const masked = found.affectedUrl.replace(KEY, `api_key=${MASK}`);
    const finding = { ...found, affectedUrl: masked, locations: [masked] };

    for (const isRetest of [false, true]) {
      const result = await again(after, { isRetest, findings: [], maskedFindings: [finding] });
      expect(result.verdictsOf(XSS)).toEqual([verdict]);
    }
    expect(site.targets().join()).not.toContain('redacted');
  });
});
