import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { testWithBrowser } from '../test-support/browser.js';
import { exposuresIn, isOfAccess, json, signedIn, startApp } from '../test-support/identities.js';
import { knownAfter, verdictOf } from '../test-support/known-findings.js';
import { file, html, linksTo, redirect } from '../test-support/site.js';

const OWNERS = { 11: 'ada', 12: 'bob' };
const TEXTS = { 11: 'Collect the kettle', 12: 'Mend the teapot' };
const eachOwn = (prefix) => ({ ada: [`${prefix}11`], bob: [`${prefix}12`] });
const note = (id) => ({ id, owner: OWNERS[id], text: TEXTS[id] });
const inBothDirections = (prefix) => [11, 12].map((id) => `CWE-639 ${prefix}${id} (ada + bob)`);

test.each([
  [
    'a page, whatever is drawn round it',
    '/orders/',
    ({ id, user }) =>
      html(`<nav>Signed in as ${user}</nav><h1>Order ${id}</h1><p>Goods</p><p>${TEXTS[id]}</p>`),
  ],
  [
    'a record of any kind that names its owner',
    '/widgets/',
    ({ id }) => json({ ...note(id), at: new Date() }),
  ],
  [
    'an id in the query',
    '/view.php?invoice_id=',
    ({ url }) => json(note(url.searchParams.get('invoice_id'))),
  ],
  [
    "a user's details",
    '/api/users/',
    ({ id }) => json({ email: `${OWNERS[id]}@mail.invalid`, phone: `555 01${id}`, dob: `19${id}-01-02` }),
  ],
  ['a ticket among the routes for help', '/help/tickets/', ({ id }) => json(note(id))],
  ['a bank account', '/accounts/', ({ id }) => json({ holder: OWNERS[id], balance: id * 101 })],
  [
    'an account in another language',
    '/konto/',
    ({ id }) =>
      html(`<h1>Konto von ${OWNERS[id]}</h1><p>DE00 1234 0000 0000 00${id} 00</p><p>${id}0,50 €</p>`),
  ],
  [
    "a record with its owner's number, which no check gives",
    '/gadgets/',
    ({ id }) => json({ userId: id - 10, text: TEXTS[id] }),
  ],
  [
    'the body of a redirect',
    '/notes/',
    ({ id, user }) => ({
      ...json(note(id)),
      ...(user !== OWNERS[id] && {
        status: 302,
        headers: { 'content-type': 'application/json', location: '/' },
      }),
    }),
  ],
])('finds %s, in both directions', async (_, prefix, route) => {
  const app = await startApp({ offers: eachOwn(prefix), routes: { '*': signedIn(route) } });
  expect(exposuresIn(await app.scan())).toEqual(inBothDirections(prefix));
});

test("follows each user's own list, and asks for no id that the app did not give", async () => {
  const app = await startApp({
    offers: { ada: ['/api/todos'], bob: ['/api/todos'] },
    routes: {
      '/api/todos': signedIn(({ user }) => json({ data: [{ id: user === 'ada' ? 11 : 12 }] })),
      '/api/todos/*': signedIn(({ id }) => json({ text: TEXTS[id] })),
    },
  });
  expect(exposuresIn(await app.scan())).toEqual(inBothDirections('/api/todos/'));
  expect([...new Set(app.asked.flatMap((line) => line.match(/\d+$/) ?? []))].sort()).toEqual(['11', '12']);
  expect(app.asked.filter((line) => !/ GET /.test(line))).toEqual([]);
});

test.each([
  ['/api/widgets', (ids) => json(ids.map((id) => ({ id }))), json],
  ['/api/notizen', (ids) => json(ids.map((id) => ({ id }))), json],
  ['/beete', (ids) => linksTo(...ids.map((id) => `/beete/${id}`)), ({ text }) => html(`<h1>${text}</h1>`)],
])('finds a record that names nobody, if %s lists it for one user only', async (path, list, show) => {
  const app = await startApp({
    offers: { ada: [path], bob: [path] },
    routes: {
      [path]: signedIn(({ user }) => list(user === 'ada' ? [11] : [])),
      [`${path}/*`]: signedIn(({ id }) => show({ text: TEXTS[id] })),
    },
  });
  expect(exposuresIn(await app.scan())).toEqual([`CWE-639 ${path}/11 (ada + bob)`]);
});

test("finds an administrator's page at any route, and lists one that it cannot judge", async () => {
  const app = await startApp({
    offers: { ada: ['/reports', '/umsatz', '/motto'] },
    routes: {
      '/me': signedIn(({ user }) => json({ username: user, role: user === 'ada' ? 'admin' : 'clerk' })),
      '/reports': signedIn(() => json({ revenue: 48210, refunds: 1930 })),
      '/umsatz': signedIn(() => html('<h1>Umsatz</h1><p>Mai 48.210 €</p><p>Juni 51.930 €</p>')),
      '/motto': signedIn(() => html('<h1>Our motto</h1><p>Warm the pot</p>')),
    },
  });
  const result = await app.scan();
  expect(exposuresIn(result)).toEqual(['CWE-862 /reports (ada + bob)', 'CWE-862 /umsatz (ada + bob)']);
  expect(result.warnings.access_undecided).toContain('At /motto,');
});

test("a refused record covers no page's rule, and a list's values stay out of the routes", async () => {
  const app = await startApp({
    offers: { ada: ['/jars'], bob: ['/jars'] },
    routes: {
      '/jars': signedIn(({ user }) => json(user === 'ada' ? [{ slug: 'lapsang' }] : [])),
      '/jars/*': signedIn(({ user }) => (user === 'ada' ? json(note(11)) : json({}, 404))),
    },
  });
  const { coverage, stdout } = await app.scan();
  const covered = coverage.flatMap(({ rules }) => rules.filter(isOfAccess)).map(({ cweId }) => cweId);
  expect([...new Set(covered)].sort()).toEqual(['CWE-306', 'CWE-639']);
  const routes = stdout.split('\n').filter((line) => line.includes('"type":"route"'));
  expect(routes.join()).toContain('/jars/{id}');
  expect(routes.join()).not.toContain('lapsang');
});

test('finds the secret of a record that a shared list attributes, and shows fields but no values', async () => {
  const titles = { kettles: 11, teapots: 12 };
  const app = await startApp({
    routes: {
      '/spec': () =>
        json({
          openapi: '3.0.0',
          paths: {
            '/shelf': { get: { summary: 'List books' } },
            '/shelf/{title}': { get: { summary: 'Get a book' } },
          },
        }),
      '/shelf': () =>
        json({ books: Object.entries(titles).map(([title, id]) => ({ title, user: OWNERS[id] })) }),
      '/shelf/*': signedIn(({ id }) =>
        titles[id]
          ? json({ secret: TEXTS[titles[id]], loans: { 'eve@mail.invalid': `Lent ${TEXTS[titles[id]]}` } })
          : json({}, 404),
      ),
    },
  });
  const result = await app.scan({ rules: { openApiUrl: '/spec' } });
  expect(exposuresIn(result)).toEqual(['kettles', 'teapots'].map((id) => `CWE-639 /shelf/${id} (ada + bob)`));
  expect(result.findings.find(isOfAccess).evidence).toBe(
    [
      'A list gave this as a record of "ada". It holds a secret.',
      'Requested twice as "bob", it answered 200 with 2 of the 2 values that only "ada" should get, in:',
      'secret',
      'loans.*',
    ].join('\n'),
  );
  expect(result.stdout).not.toMatch(/collect the|mend the|eve@|invalid"|Zx81/i);
});

test('a single login is compared with the anonymous visitor alone', async () => {
  const app = await startApp({
    offers: { ada: ['/invoices/11', '/orders/11'] },
    routes: {
      '/invoices/*': ({ id }) => json(note(id)),
      '/orders/*': signedIn(() => json({ owner: 'ada', goods: 'Caddy' })),
    },
  });
  const result = await app.scan(app.loginsOf('ada'));
  expect(exposuresIn(result)).toEqual(['CWE-306 /invoices/11 (ada)']);
  const covered = result.coverage.flatMap(({ rules }) => rules.filter(isOfAccess));
  expect(covered.map(({ cweId }) => cweId)).toEqual(['CWE-306']);
});

test("a link to the administrators' pages that everybody gets excuses nobody", async () => {
  const app = await startApp({
    offers: { anonymous: ['/admin'], ada: ['/admin', '/admin/users'], bob: ['/admin'] },
    routes: {
      '/admin': () => html('<h1>For administrators</h1>'),
      '/admin/users': () => json(['eve', 'max'].map((name) => ({ email: `${name}@mail.invalid` }))),
    },
  });
  expect(exposuresIn(await app.scan())).toEqual(['CWE-306 /admin/users (ada)']);
});

test('compares at most three records of a kind, and says when the preset is too small', async () => {
  const paths = Array.from({ length: 12 }, (_, at) => `/${'k'.repeat(at + 1)}/1`);
  const orders = [1, 2, 3, 4, 5].map((id) => `/orders/${id}`);
  const app = await startApp({
    offers: { ada: [...orders, ...paths] },
    routes: { '*': () => json({ text: 'Tea' }) },
  });
  const { warnings } = await app.scan({ modelPreset: 'free' });
  const compared = app.asked.filter((line) => /^bob GET \/\w+\/\d$/.test(line));
  expect(compared).toHaveLength(10);
  expect(compared.filter((line) => line.includes('/orders/'))).toHaveLength(3);
  expect(warnings.access_budget_reached).toBeDefined();
});

test('a fix is proved only if the owner still gets the content, and the other is refused while signed in', async () => {
  const offers = eachOwn('/notes/');
  let forOwner = ({ id }) => json(note(id));
  let forOther = forOwner;
  const route = (visit) => (visit.user === OWNERS[visit.id] ? forOwner : forOther)(visit);
  const app = await startApp({ offers, routes: { '/notes/*': signedIn(route) } });
  const [known] = knownAfter(await app.scan()).filter(isOfAccess);
  const retested = async (options) => {
    const result = await app.scan({ findings: [known], isRetest: true, ...options });
    return result.reasonFor(known) ?? verdictOf(result, known);
  };
  expect(await retested()).toBe('still_present');

  forOther = () => json({}, 500);
  expect(await retested()).toContain('an error, and no refusal');
  forOther = ({ id }) => json({ text: TEXTS[id], owner: OWNERS[id] }, 403);
  expect(await retested()).toBe('still_present');
  forOther = ({ id }) => json({ preview: TEXTS[id] });
  expect(await retested()).toContain('still comes back');
  forOther = ({ expired, user }) => (expired.add(user), json({}, 401));
  expect(await retested()).toContain('a working session for only ada');
  app.expired.clear();

  for (const refusal of [json({}, 404), json({ error: 'Denied' }), redirect('/')]) {
    forOther = () => refusal;
    expect(await retested()).toBe('fixed');
  }
  expect(await retested(app.loginsOf('bob', 'ada'))).toBe('fixed');
  expect(await retested(app.loginsOf('ada'))).toBe(
    'It was found with "ada + bob", and this scan has a working session for only ada.',
  );
  expect(await retested(app.loginsOf('ada', 'cyd'))).toContain('only ada, cyd');

  // No longer linked, each record says itself whose it is.
  offers.ada = offers.bob = [];
  expect(await retested()).toBe('fixed');
  [forOwner, forOther] = [() => json({}, 404), forOwner];
  expect(await retested()).not.toBe('fixed');
  forOther = forOwner;
  expect(await retested()).not.toBe('fixed');
});

test("follows an API's links, but none that may act", async () => {
  const linksOf = (id) => ({
    self: `/notes/${id}`,
    cancelUrl: `/x/${id}`,
    more: [`/notes/${id}/send`, { rel: 'remove', href: `/y/${id}` }, { method: 'POST', href: `/z/${id}` }],
  });
  const app = await startApp({
    offers: { ada: ['/home'], bob: ['/home'] },
    routes: {
      '/home': signedIn(({ user }) => json(linksOf(user === 'ada' ? 11 : 12))),
      '/notes/*': signedIn(({ id }) => json(note(id))),
    },
  });
  expect(exposuresIn(await app.scan())).toEqual(inBothDirections('/notes/'));
  expect(app.asked.filter((line) => /send|\/[xyz]\//.test(line))).toEqual([]);
});

test('a record that is now served to anybody is not fixed', async () => {
  let route = signedIn(({ id }) => json(note(id)));
  const app = await startApp({ offers: eachOwn('/notes/'), routes: { '/notes/*': (visit) => route(visit) } });
  const [known] = knownAfter(await app.scan()).filter(isOfAccess);
  route = ({ id, user }) => json({ ...note(id), hint: user === OWNERS[id] ? `Edit ${TEXTS[id]}` : null });
  expect(verdictOf(await app.scan({ findings: [known], isRetest: true }), known)).toBe('inconclusive');
});

testWithBrowser("compares what each user's browser asks for, and retests a GraphQL query", async () => {
  let isFixed = false;
  const script = `
    const ask = (query, variables) => fetch('/graphql', {
      method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ query, variables }),
    }).then((reply) => reply.json());
    ask('{ viewer { pinned } }').then(({ data }) => data && Promise.all([
      ask('query ($id: ID!) { note(id: $id) { owner text } }', { id: data.viewer.pinned }),
      fetch(['', 'widgets', data.viewer.pinned].join('/')),
    ]));`;
  const graphql = async ({ request, response, user }) => {
    const { id } = JSON.parse((await text(request)) || '{}').variables ?? {};
    const found = isFixed && user !== OWNERS[id] ? null : note(id);
    const { headers, body } = json({
      data: id ? { note: found } : { viewer: { pinned: user === 'ada' ? 11 : 12 } },
    });
    response.writeHead(200, headers).end(body);
  };
  const app = await startApp({
    routes: {
      '/': () => html('<h1>Notes</h1><script src="/app.js"></script>'),
      '/app.js': () => file('text/javascript', script),
      '/graphql': signedIn((visit) => void graphql(visit)),
      '/widgets/*': signedIn(({ id }) => json({ owner: OWNERS[id], colour: `Shade of ${TEXTS[id]}` })),
    },
  });
  const first = await app.scan({ browser: true });
  expect(exposuresIn(first)).toEqual(['CWE-639 /graphql (ada + bob)', ...inBothDirections('/widgets/')]);

  const known = knownAfter(first).find(({ method }) => method === 'POST');
  expect(known.parameter).toBe('note');
  isFixed = true;
  const retested = async (browser) =>
    verdictOf(await app.scan({ findings: [known], isRetest: true, browser }), known);
  expect([await retested(false), await retested(true)]).toEqual(['inconclusive', 'fixed']);
});
