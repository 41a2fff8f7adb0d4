import { expect, test } from '@jest/globals';
import { startDemoTarget } from '@sortie/demo-target';
import { routesOf, testWithBrowser } from '../test-support/browser.js';
import { scan } from '../test-support/engine.js';
import { memoryOf, verdictOf } from '../test-support/known-findings.js';
import { credentialsFor } from '../test-support/members.js';
import { file, html, startSite } from '../test-support/site.js';

testWithBrowser(
  "finds a client-side app's routes and requests by reads alone, and retests what it found there",
  async () => {
    const demo = await startDemoTarget({ areas: ['pantry'] });
    try {
      const start = `${demo.url}/pantry/`;
      const result = await scan(start, { browser: true, rules: { seedUrls: [`${start}#/old/recipes`] } });
      expect(routesOf(result).sort()).toEqual([
        'reached GET /pantry/ by start',
        'reached GET /pantry/#/old/recipes by seed',
        'reached GET /pantry/#/recipes by browser',
        'reached GET /pantry/api/jars by browser',
        'reached GET /pantry/api/jars/{id} by browser',
        'reached GET /pantry/api/label?name by browser',
        'reached GET /pantry/api/matches?name by browser',
        'reached GET /pantry/app.js by link',
        'reached GET /pantry/jars/{id} by browser',
        'reached GET /pantry/suppliers by browser',
        'reached POST /pantry/api/graphql by browser',
        'skipped GET /pantry/api/parcel by browser',
        'skipped POST /pantry/api/notes by browser',
      ]);
      expect(result.warnings).toEqual({});
      const unwanted = ({ method, target, body }) =>
        /parcel|bin|leave/.test(target) || (method !== 'GET' && !body.startsWith('{"query":"{'));
      expect(demo.log.filter(unwanted)).toEqual([]);

      const { apps, findings: known } = memoryOf(result);
      const findings = known.filter(({ ruleId }) => ruleId === 'unescaped-reflection');
      expect(findings.map(({ locations }) => locations)).toEqual([[`${start}api/matches?name=sortie`]]);
      const retest = async () =>
        verdictOf(await scan(start, { isRetest: true, findings, apps }), findings[0]);
      expect(await retest()).toBe('still_present');
      demo.setWeakness('pantry-unescaped-reflection', false);
      expect(await retest()).toBe('fixed');
      demo.setBroken('/pantry/api/matches');
      expect(await retest()).toBe('inconclusive');
    } finally {
      await demo.close();
    }
  },
);

testWithBrowser('works signed in, never signs out, and leaves other hosts alone', async () => {
  const token = 'Tk9x2Lq7Vw4Zr8Bn5';
  const other = await startSite();
  const isMember = ({ request }) => request.headers.authorization === `Bearer ${token}`;
  const site = await startSite({
    '/': html(`<body><script src="${other.url}/widget.js"></script><script src="/app.js"></script>`),
    '/app.js': file(
      'text/javascript',
      `const get = (...parts) => fetch(['', ...parts].join('/'));
      if (localStorage.token && sessionStorage.tab && document.cookie.includes('plan=gold')) {
        get('orders?_=' + Date.now() + '&key=' + localStorage.token);
        document.body.innerHTML = '<button>Bills</button><button><i class="icon-logout"></i></button><a>Log out</a>';
        document.querySelector('a').href = ['', 'ciao'].join('/');
        const [bills, door] = document.querySelectorAll('button');
        bills.onclick = () => get('bills');
        door.onclick = () => get('door');
      }`,
    ),
    '*': (visit) => file('application/json', '[]', isMember(visit) ? 200 : 401),
  });
  const credentials = credentialsFor(site.url, {
    headers: { authorization: `Bearer ${token}`, cookie: 'plan=gold' },
    storage: { local: { token }, session: { tab: '1' } },
    check: { url: `${site.url}/me` },
    secrets: [token],
  });

  const { events, stdout, warnings } = await scan(site.url, { browser: true, credentials });
  const byBrowser = events.filter(({ type, source }) => type === 'route' && source === 'browser');
  expect(
    byBrowser.map(({ login, url, status, detail }) => [login, url.slice(site.url.length), status ?? detail]),
  ).toEqual([
    ['ada', '/bills', 200],
    ['ada', '/orders', 200],
    ['ada', '/ciao', 'It may sign the user out.'],
  ]);
  expect(site.paths().filter((path) => /ciao|door/.test(path))).toEqual([]);
  expect(other.requests).toEqual([]);
  expect(warnings.external_hosts_blocked).toContain(`127.0.0.1:${other.port}`);
  expect(stdout).not.toContain(token);
});

testWithBrowser('holds what a click may do by a GET, and tells of data that needs headers', async () => {
  const get = (path) => `fetch(atob('${btoa(path)}'), { headers: { 'x-version': '2' } })`;
  const button = (content, code) => `<button onclick="${code}">${content}</button>`;
  const site = await startSite({
    '/': html(
      [
        '<meta charset="utf-8">',
        button('Orders', get('/orders')),
        button('Later', get('/notes/7/archive')),
        button('<svg></svg>', get('/a')),
        button('Speichern', get('/b')),
        button('Send', `new Image().src = atob('${btoa('/c')}')`),
        button(
          'Start',
          `document.head.appendChild(document.createElement('script')).src = atob('${btoa('/d')}')`,
        ),
        button('More', "document.querySelector('p').hidden = false"),
        `<p hidden>${button('Yes', get('/e'))}${button('Выйти', get('/f'))}</p>`,
      ].join(''),
    ),
    '/orders': ({ request }) => file('application/json', '[]', request.headers['x-version'] ? 200 : 400),
  });
  const result = await scan(site.url, { browser: true });
  expect(site.paths().filter((path) => /^\/\w$|archive/.test(path))).toEqual([]);
  expect(
    routesOf(result)
      .filter((route) => route.startsWith('skipped'))
      .sort(),
  ).toEqual(
    ['a', 'b', 'c', 'd', 'e', 'notes/{id}/archive', 'orders'].map(
      (path) => `skipped GET /${path} by browser`,
    ),
  );
  expect(result.warnings.app_headers_needed).toContain('/orders');
});

test.each([
  ['<script>draw()</script>', true],
  ['<script type="application/ld+json">{}</script>', false],
])('without a browser, whether a scan of %s warns is %s', async (markup, warns) => {
  const site = await startSite({ '/': html(markup) });
  const { events } = await scan(site.url);
  expect(events.some(({ code }) => code === 'no_browser')).toBe(warns);
});
