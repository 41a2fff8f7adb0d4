import { describe, expect, test } from '@jest/globals';
import { escapeMarkup } from '@sortie/domain';
import { scan } from '../test-support/engine.js';
import { memoryOf } from '../test-support/known-findings.js';
import { file, html, redirect, startSite } from '../test-support/site.js';
import { json, leaking, scanned, shop, STYLES } from '../test-support/weak-apps.js';

const FOUR = ['exposed-env-file', 'exposed-git-repository', 'unescaped-reflection', 'open-redirect'];
const all = (verdict) => FOUR.map(() => verdict);

const always = (reply) => () => () => reply;
const isProbe = ({ url }) => /\.env|\.git|<|\.invalid/.test(decodeURIComponent(url.href));
const forProbes = (front) => (app) => (visit) => (isProbe(visit) ? front(visit) : app(visit));
const startPageAnd = (other) => (app) => (visit) => (visit.url.pathname === '/' ? app(visit) : other);

let references = 0;
const reference = () => String(++references).replace(/\d/g, (digit) => 'qwertyuiop'[digit]);

const BLOCKED = '<title>Achtung</title><h1>Ihre Anfrage wurde gestoppt</h1><p>Wenden Sie sich an uns.</p>';
const NGINX_404 = html('<title>404 Not Found</title><h1>404 Not Found</h1><hr>nginx', {}, 404);

/** Each stands where the app was, and the app is not seen. */
const IN_ITS_PLACE = {
  'a browser challenge': always(html('<title>Un instant…</title><script src="/cdn/check.js"></script>')),
  'a challenge with a new reference each time': () => () =>
    html(`<title>Un instant</title>Ref ${reference()}`),
  'an empty 202 challenge': always(html('', {}, 202)),
  'a single-page shell': () => (visit) =>
    visit.url.pathname === '/bundle.js'
      ? file('text/javascript', 'render()')
      : html('<title>App</title><div id="root"></div><script src="/bundle.js"></script>'),
  "nginx's welcome page": () => (visit) =>
    visit.url.pathname === '/'
      ? html('<title>Welcome to nginx!</title><h1>Welcome to nginx!</h1>')
      : NGINX_404,
  "a host's welcome page in Dutch": () => (visit) =>
    visit.url.pathname === '/' ? html('<title>Hier komt een website</title>') : NGINX_404,
  'a JSON maintenance notice': always(json({ status: 'onderhoud', retryAfter: 60 })),
  'a 403 for everything': always(html('No', {}, 403)),
  'a notice that repeats the URL': () => (visit) => html(`<h1>Parked</h1>${escapeMarkup(visit.url.href)}`),
  'a redirect to a notice': () => (visit) =>
    visit.url.pathname === '/kohta' ? html('<h1>Palaamme pian</h1>') : redirect('/kohta'),
};

/** Each lets some of the app through. */
const IN_FRONT = {
  'a 200 block page for probes': forProbes(() => html(BLOCKED)),
  'a block page that repeats the probe': forProbes(({ url }) =>
    html(`${BLOCKED}<p>${escapeMarkup([url.pathname, ...url.searchParams.values()].join(' '))}</p>`),
  ),
  "a block page in the app's own layout": forProbes(() => html(STYLES.classic('Stopp', '<p>Gesperrt.</p>'))),
  'a block page for all that was not linked': (app) => (visit) =>
    ['/', '/about', '/search?q=tea', '/go?next=/about'].includes(visit.request.url)
      ? app(visit)
      : html(BLOCKED),
  'a block page with a 404': forProbes(() => html(BLOCKED, {}, 404)),
  'a block page with a 400': forProbes(() => html(BLOCKED, {}, 400)),
  'a block page with a 403': forProbes(() => html(BLOCKED, {}, 403)),
  'a redirect of probes to a block page': (app) => (visit) => {
    if (isProbe(visit)) return redirect('/stopp');
    return visit.url.pathname === '/stopp' ? html(BLOCKED) : app(visit);
  },
  'a copy of the start page for every path': (app) => (visit) => app({ url: new URL('/', visit.url) }),
  "a copy of the start page, and a proxy's 404": startPageAnd(NGINX_404),
  '502s from the weak routes': (app) => (visit) =>
    ['/', '/about'].includes(visit.url.pathname) ? app(visit) : html('Bad gateway', {}, 502),
  'a notice on the weak routes alone': (app) => (visit) =>
    /^\/(\.|search|go)/.test(visit.url.pathname) ? html('<h1>Kohta takaisin</h1>') : app(visit),
};

describe.each(['classic', 'bare'])('with nothing fixed in a %s app', (name) => {
  const app = shop({ style: STYLES[name] });

  test('the four weaknesses are found, and found again', async () => {
    const { again } = await scanned(app);
    const result = await again(app);
    expect(result.verdictsOf(FOUR)).toEqual(all('still_present'));
    expect(result.warnings).not.toHaveProperty('app_not_seen');
  });

  test('nothing is verified, or covered, behind what stands in its place', async () => {
    const { again } = await scanned(app);
    for (const [front, inFrontOf] of Object.entries(IN_ITS_PLACE)) {
      for (const isRetest of [false, true]) {
        const { verdictsOf, coverage, warnings } = await again(inFrontOf(app), { isRetest });
        expect([front, verdictsOf(FOUR), coverage, 'app_not_seen' in warnings]).toEqual([
          front,
          all('inconclusive'),
          [],
          true,
        ]);
      }
    }
  });

  test.each(Object.keys(IN_FRONT))('nothing is verified behind %s', async (front) => {
    const { again } = await scanned(app);
    for (const isRetest of [false, true]) {
      const { verdictsOf } = await again(IN_FRONT[front](app), { isRetest });
      expect(verdictsOf(FOUR)).toEqual(all('inconclusive'));
    }
  });

  test.each(['/search?q=tea', '/search', '/search?q=coffee'])(
    'a cache that holds %s for every query does not verify the XSS',
    async (cached) => {
      const { again } = await scanned(app);
      const { verdictsOf, reasonOf } = await again((visit) =>
        app(visit.url.pathname === '/search' ? { url: new URL(cached, visit.url) } : visit),
      );
      expect(verdictsOf(['unescaped-reflection'])).toEqual(['inconclusive']);
      expect(reasonOf('unescaped-reflection')).toContain('as a cache that ignores the query would');
    },
  );
});

test('the reason names what was seen', async () => {
  const app = shop();
  const { again } = await scanned(app);

  const blocked = await again(IN_FRONT['a 200 block page for probes'](app));
  expect(blocked.reasonOf('exposed-env-file')).toContain('/.env answered with a 200 page titled "Achtung"');
  expect(blocked.reasonOf('open-redirect')).toContain('/go answered with a 200 page titled "Achtung"');

  const down = await again(IN_ITS_PLACE['a JSON maintenance notice']());
  expect(down.warnings.app_not_seen).toContain('/ answered with a 200 in JSON (status, retryAfter)');
});

test("a proxy's 404 for a part of the app that is down verifies nothing there", async () => {
  const blog = { '/blog/find': ({ url }) => html(`<h1>Posts</h1>${url.searchParams.get('tag')}`) };
  const app = shop({ isFixed: true, routes: blog });
  const { again } = await scanned(app, { rules: { seedUrls: ['/blog/find?tag=a'] } });

  const down = await again((visit) => (visit.url.pathname.startsWith('/blog/') ? NGINX_404 : app(visit)));
  expect(down.verdictsOf(['unescaped-reflection'])).toEqual(['inconclusive']);
  const removed = await again(shop({ isFixed: true }));
  expect(removed.verdictsOf(['unescaped-reflection'])).toEqual(['fixed']);
});

test("a notice in the app's layout on every path is not the app", async () => {
  const { again } = await scanned(shop());
  const { verdictsOf, warnings } = await again(() => html(STYLES.classic('Home', '<p>Gleich zurück.</p>')));
  expect(verdictsOf(FOUR)).toEqual(all('inconclusive'));
  expect(warnings).toHaveProperty('app_not_seen');
});

test('a block page that differs by a few words from the pages of a large layout verifies nothing', async () => {
  const footer = Array.from({ length: 80 }, reference).join(' ');
  const style = (_, body) => `<title>Leaf</title><h1>Leaf</h1>${STYLES.modern('Home', body)}${footer}`;
  const app = shop({ style });
  const { again } = await scanned(app);
  const { verdictsOf } = await again(forProbes(() => html(style('', '<p>Gesperrt.</p>')))(app));
  expect(verdictsOf(FOUR)).toEqual(all('inconclusive'));
});

test("a notice on each of the app's routes is not the app, though its not-found reply stays", async () => {
  const notice = () => html(`<h1>Pause</h1>We are back in a moment, ref ${reference()}`);
  const { again } = await scanned(shop());
  const routes = { '/': notice, '/about': notice, '/search': notice, '/go': notice };
  const { verdictsOf, warnings } = await again(shop({ routes }));
  expect(verdictsOf(['open-redirect'])).toEqual(['inconclusive']);
  expect(warnings).toHaveProperty('app_not_seen');
});

test('another app that has the same routes is not the app', async () => {
  const { again } = await scanned(shop());
  const other = { '/': html('<h1>Charts</h1>Dashboards'), '/search': html('<h1>Find</h1>Type a metric') };
  const { verdictsOf } = await again(({ url }) => other[url.pathname] ?? NGINX_404);
  expect(verdictsOf(FOUR)).toEqual(all('inconclusive'));
});

test('a shell with no words is not taken for another, or for a blank page', async () => {
  const { again } = await scanned(
    leaking({ '*': html('<div id="root"></div><script src="/app.js"></script>') })(false),
  );
  for (const front of [html(''), html('<script src="/cdn/check.js"></script>')]) {
    expect((await again(() => front)).verdictsOf(['exposed-env-file'])).toEqual(['inconclusive']);
  }
});

test('a cache that ignores the query verifies no redirect', async () => {
  const { again } = await scanned(shop());
  const { reasonOf } = await again(shop({ routes: { '/go': redirect('/about') } }));
  expect(reasonOf('open-redirect')).toContain('the same redirect for every value');
});

test('a redirect whose sample value is the start page is doubted only where a cache may hold it', async () => {
  const linkingHome = (options) =>
    shop({ ...options, style: (...page) => STYLES.classic(...page).replace('next=/about', 'next=/') });
  const { again } = await scanned(linkingHome());
  const verdictOn = async (go) =>
    (await again(linkingHome({ isFixed: true, routes: { '/go': go } }))).verdictsOf(['open-redirect'])[0];
  const kept = (location) => ({ status: 302, headers: { location, 'cache-control': 'max-age=600' } });

  expect(await verdictOn(kept('/'))).toBe('inconclusive');
  expect(await verdictOn(redirect('/'))).toBe('fixed');
  expect(await verdictOn(({ url }) => kept(/^\/\w+$/.exec(url.searchParams.get('next'))?.[0] ?? '/'))).toBe(
    'fixed',
  );
});

test("one path with no shape does not take a host's welcome page for the app, or lock the app out", async () => {
  const app = leaking({ '/': html('<h1>Status</h1>'), '*': html('Not found', {}, 404) });
  const { again, memory } = await scanned(app(false));
  const stored = { ...memory.apps[0], profile: { routes: [{ path: '/' }] } };

  const behind = await again(IN_ITS_PLACE["a host's welcome page in Dutch"](), { apps: [stored] });
  expect(behind.verdictsOf(['exposed-env-file'])).toEqual(['inconclusive']);
  const back = await again(app(true), { apps: [{ ...stored, isCurrent: false }, ...memoryOf(behind).apps] });
  expect(back.verdictsOf(['exposed-env-file'])).toEqual(['fixed']);
});

test('a cache that says that it answered verifies no redirect', async () => {
  const { again } = await scanned(shop());
  const cached = { status: 302, headers: { location: '/about', age: '40' } };
  const { verdictsOf } = await again(shop({ routes: { '/go': cached } }));
  expect(verdictsOf(['open-redirect'])).toEqual(['inconclusive']);
});

test.each(['an empty 202 challenge', "nginx's welcome page", 'a 403 for everything'])(
  'a first scan does not take %s for an app',
  async (front) => {
    const site = await startSite({ '*': IN_ITS_PLACE[front]() });
    expect(await scan(site.url)).toMatchObject({
      profiles: [],
      coverage: [],
      warnings: { app_not_seen: expect.stringContaining('No page of an app was served: / answered with') },
    });
  },
);

test('with only the paths that stored coverage gives, no front verifies a fix', async () => {
  const app = shop();
  const { again, memory } = await scanned(app);
  const routes = ['/', '/about', '/search?q=tea'].map((path) => ({ path }));
  const apps = [{ ...memory.apps[0], profile: { routes } }];

  for (const [front, inFrontOf] of Object.entries({ ...IN_ITS_PLACE, ...IN_FRONT })) {
    const { verdictsOf } = await again(inFrontOf(app), { apps, isRetest: true });
    expect([front, verdictsOf(FOUR)]).toEqual([front, all('inconclusive')]);
  }
  expect((await again(shop({ isFixed: true }), { apps })).verdictsOf(FOUR)).toEqual(all('fixed'));
});
