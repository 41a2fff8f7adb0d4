import { randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { exposuresIn, json, signedIn, startApp } from '../test-support/identities.js';
import { file, html, linksTo } from '../test-support/site.js';

// Each app here is sound, and serves one user something that only the other was offered.

const OWNERS = { 11: 'ada', 12: 'bob', 13: 'ada' };
const GOODS = { 11: 'Green kettle', 12: 'Blue teapot', 13: 'Red caddy' };
const eachOwn = (prefix) => ({ ada: [`${prefix}11`, `${prefix}13`], bob: [`${prefix}12`] });
const both = (...paths) => ({ ada: paths, bob: paths });
const order = (id, more) => ({ id, owner: OWNERS[id], goods: GOODS[id], ...more });
const profile = (name) => ({
  name,
  email: `${name}@mail.invalid`,
  bio: `Tea, says ${name}`,
  city: `${name}ville`,
});
const shell = () => html('<title>Shop</title><div id="app">Loading the shop</div>');

let picks = 0;

const TRAPS = {
  'a public profile that only its owner links to': {
    offers: eachOwn('/users/'),
    routes: { '/users/*': ({ id }) => json({ ...profile(OWNERS[id]), phone: `555 01${id}` }) },
  },
  'a profile for members, under its name': {
    offers: { ada: ['/~ada'], bob: ['/~bob'] },
    routes: { '*': signedIn(({ id }) => json(profile(id.slice(1)))) },
  },
  'a profile for members, at a route that says nothing': {
    offers: eachOwn('/p/'),
    routes: {
      '/p/*': signedIn(({ id }) =>
        html(`<h1>${OWNERS[id]}</h1><p>Likes the ${GOODS[id]}</p><p>Since 20${id}</p>`),
      ),
    },
  },
  'a page that echoes the id': {
    offers: eachOwn('/orders/'),
    routes: {
      '/orders/*': ({ id, url }) =>
        html(
          `<h1>Order ${id}</h1><p>Thank you</p><dl><dt>Ref</dt><dd>No. 0000${id}</dd></dl><p>${url.href}</p>`,
        ),
    },
  },
  'the same, where only one user has an order': {
    offers: { ada: ['/orders/11'] },
    routes: {
      '/orders/*': signedIn(({ id }) => html(`<h1>Order ${id}</h1><p>Thank you</p><p>Ships soon</p>`)),
    },
  },
  'a page that echoes a name': {
    offers: { ada: ['/messages/ada'] },
    routes: {
      '/messages/*': signedIn(({ id }) => html(`<p>Write to ${id}</p><p>Be kind</p><p>No adverts</p>`)),
    },
  },
  'a shared catalogue that names authors': {
    offers: both('/books'),
    routes: {
      '/books': () => json([11, 12].map((id) => ({ id, author: OWNERS[id] }))),
      '/books/*': signedIn(({ id }) =>
        json({
          author: OWNERS[id],
          title: GOODS[id],
          summary: `On the ${GOODS[id]}`,
          publisherPhone: `555 01${id}`,
        }),
      ),
    },
  },
  "a single-page app's shell for every path": {
    offers: { ada: ['/orders/11', '/admin/users'], bob: ['/orders/12'] },
    routes: { '*': shell },
  },
  'a route that answers with the caller’s own record': {
    offers: { ada: ['/orders/11', '/account'], bob: ['/orders/12'] },
    routes: {
      '*': signedIn(({ user }) => json({ ...profile(user), plan: 'Standard', apiKey: `key-of-${user}` })),
    },
  },
  'a 200 that says "denied"': {
    offers: eachOwn('/orders/'),
    routes: {
      '/orders/*': ({ id, user }) =>
        user === OWNERS[id]
          ? html(`<h1>Order ${id}</h1><p>${GOODS[id]}</p><p>${OWNERS[id]}@mail.invalid</p>`)
          : html(`<h1>Order ${id}</h1><p>Denied. Ask</p><p>${OWNERS[id]}@mail.invalid</p>`),
    },
  },
  'a 200 that says "denied" to the owner too': {
    offers: { ada: ['/admin/users'] },
    routes: { '/admin/users': () => json({ message: 'Denied', hint: 'Sign in again', code: 'step_up' }) },
  },
  "a team's records, in a list that both get": {
    offers: both('/invoices'),
    routes: {
      '/invoices': signedIn(() => json({ items: [11, 12].map((id) => ({ id, owner: OWNERS[id] })) })),
      '/invoices/*': signedIn(({ id }) => json(order(id, { address: `${id} Quay Lane` }))),
    },
  },
  "a team's records, in each one's own list": {
    offers: eachOwn('/tickets/'),
    routes: {
      '/tickets/*': signedIn(({ id }) => json(order(id, { team: 'Packing', secret: `Code ${GOODS[id]}` }))),
    },
  },
  "a team's records, of which both are offered one": {
    offers: { ada: ['/tickets/11', '/tickets/13'], bob: ['/tickets/13', '/tickets/12'] },
    routes: { '/tickets/*': signedIn(({ id }) => json(order(id))) },
  },
  'a record that names both': {
    offers: { ada: ['/notes/11'] },
    routes: { '/notes/*': signedIn(({ id }) => json(order(id, { readers: ['bob'], text: 'Buy milk' }))) },
  },
  'a record that says it is public': {
    offers: { ada: ['/notes/11'] },
    routes: { '/notes/*': ({ id }) => json(order(id, { visibility: 'public' })) },
  },
  'a published project that nothing else links to': {
    offers: eachOwn('/projects/'),
    routes: { '/projects/*': ({ id }) => json(order(id, { salary: `${id}000` })) },
  },
  "the page of one user's adviser": {
    offers: { ada: ['/staff/11'] },
    routes: { '/staff/*': () => json({ email: 'eve@mail.invalid', phone: '555 0111' }) },
  },
  "a team's record, whose id the other user is shown": {
    offers: { ada: ['/tickets/7f3a9c21'], bob: ['/dashboard'] },
    routes: {
      '/dashboard': signedIn(() => json({ latest: '7f3a9c21' })),
      '/tickets/*': signedIn(() => json(order(11))),
    },
  },
  'a link for sharing': {
    offers: { ada: ['/invoices/k3Jd9sLq0PzX7vBn2MwA'] },
    routes: { '/invoices/*': () => json(order(11, { address: '4 Quay Lane' })) },
  },
  'the nearest shop': {
    offers: eachOwn('/stores/'),
    routes: { '/stores/*': ({ id }) => json({ address: `${id}00 High Street`, phone: `555 01${id}` }) },
  },
  'recommended products, one with the user’s review': {
    offers: eachOwn('/products/'),
    routes: {
      '/products/*': signedIn(({ id }) => json({ name: GOODS[id], reviews: [{ author: OWNERS[id] }] })),
    },
  },
  'static files': {
    offers: { ada: ['/orders/chunk-11.js', '/admin/strings.json', '/orders/terms-2.txt'] },
    routes: {
      '/orders/chunk-11.js': () => file('text/javascript', 'const owner = "ada", secret = "none";'),
      '/admin/strings.json': () => json({ password: 'Password', users: 'All users', save: 'Save changes' }),
      '/orders/terms-2.txt': () => file('text/plain', 'Terms of sale\nAll sales are final'),
    },
  },
  'the empty frame of a page for administrators': {
    offers: { ada: ['/admin/users'] },
    routes: {
      '/admin/users': signedIn(() =>
        html('<h1>Users</h1><p>Manage people here</p><table><tr><th>Name<th>Email<tr><td>Loading</table>'),
      ),
    },
  },
  'a second page, which only one user has': {
    offers: { ada: ['/orders?page=2', '/orders/page/2'] },
    routes: {
      '*': signedIn(({ user }) => json({ page: 2, size: 100, orders: user === 'ada' ? [GOODS[11]] : [] })),
    },
  },
  'a far page of a shared list, which only one user was led to': {
    offers: { ada: ['/tickets?page=9'] },
    routes: {
      '/tickets': signedIn(() => linksTo('/tickets/11', '/tickets/13')),
      '/tickets/*': signedIn(({ id }) => json(order(id))),
    },
  },
  'clocks and tokens': {
    offers: eachOwn('/orders/'),
    routes: {
      '/orders/*': signedIn(() =>
        json({
          at: new Date().toISOString(),
          epoch: Date.now(),
          accessToken: randomUUID(),
          state: 'Pending',
        }),
      ),
    },
  },
  "a user's public page for taking bookings": {
    offers: { ada: ['/booking/11'] },
    routes: {
      '/booking/*': () => html('<h1>Meet ada</h1><p>Half an hour, by video</p><p>Address: 4 Quay Lane</p>'),
    },
  },
  'the nearest clinic, among the routes for appointments': {
    offers: eachOwn('/appointments/clinics/'),
    routes: { '*': ({ id }) => json({ address: `${id}00 High Street`, phone: `555 01${id}` }) },
  },
  "each one's plan, among the routes for billing": {
    offers: eachOwn('/billing/plans/'),
    routes: { '*': signedIn(({ id }) => json({ name: `With a ${GOODS[id]}`, price: `${id}.99` })) },
  },
  'the public profile of a user called admin': {
    offers: { ada: ['/author/admin', '/tags/admin'] },
    routes: { '*': () => json({ author: 'ada', email: 'ada@mail.invalid', city: 'Leeds' }) },
  },
  "the administrators' manual and public settings": {
    offers: { ada: ['/docs/admin/users', '/api/admin/config'] },
    routes: {
      '/docs/admin/*': () => html('<table><tr><td>eve@example.com<tr><td>max@example.com</table>'),
      '/api/admin/config': () => json({ support: 'help@shop.invalid', phone: '555 0100', version: '1.4.2' }),
    },
  },
  'keys and accounts that are published on purpose': {
    offers: { ada: ['/maps/11', '/campaigns/11'] },
    routes: {
      '/maps/*': () => json({ owner: 'ada', apiKey: 'pk_live_4fT9' }),
      '/campaigns/*': () => json({ organiser: 'ada', iban: 'GB00 TEAS 0000 0011 2233 44' }),
    },
  },
  'links that are their own key, in several forms': {
    offers: {
      ada: [
        '/invoices/11?h=9f8e7d6c5b4a39281706',
        '/receipts/k3Jd9sLq0PzX7vBn2MwA.html',
        '/shipments/7Kq2Xw9Rb4',
        '/payments/11/kJdsLqPzXvBnMwAbcdEf',
        '/carts/0b9f6c1e-52a7-4d38-9c41-7e2d8a6f3b50',
      ],
    },
    routes: { '*': () => json(order(11, { address: '4 Quay Lane' })) },
  },
  "a session's id in the path": {
    offers: { ada: ['/orders/11;jsessionid=0A1B2C3D4E5F60718293', '/orders/help'] },
    routes: { '*': signedIn(({ id }) => json(id.includes('0A1B') ? order(11) : {})) },
  },
  'a user whose name is an ordinary word': {
    offers: { ada: ['/payments/11'] },
    routes: {
      '/me': signedIn(({ user }) => json({ username: user === 'ada' ? 'support' : user })),
      '/payments/*': () => html('<h1>Pay by transfer</h1><p>It takes two days</p><p>Ask support</p>'),
    },
  },
  "members' work, which others rate": {
    offers: eachOwn('/sketches/'),
    routes: { '/sketches/*': signedIn(({ id }) => json(order(id, { likes: 4 }))) },
  },
  "members' recommendations": {
    offers: eachOwn('/films/'),
    routes: { '/films/*': signedIn(({ id }) => json({ title: GOODS[id], price: `€${id}.99` })) },
  },
  'a list that picks anew each time': {
    offers: both('/films'),
    routes: {
      '/films': signedIn(() => json([{ id: ++picks }])),
      '/films/*': signedIn(({ id }) => json({ title: `Part ${id * 1000 + 1}` })),
    },
  },
  'pages for all members, which only the administrator has links to': {
    offers: { ada: ['/pricing', '/shortcuts'] },
    routes: {
      '/me': signedIn(({ user }) => json({ username: user, admin: user === 'ada' })),
      '/pricing': signedIn(() => html('<table><tr><td>Small<td>€10.00<tr><td>Large<td>€25.00</table>')),
      '/shortcuts': signedIn(() => html('<table><tr><td>Ctrl+1<td>Inbox<tr><td>Ctrl+2<td>Search</table>')),
    },
  },
  'a public profile with a birthday': {
    offers: { ada: ['/players/ada'] },
    routes: {
      '/players/*': () =>
        html('<h1>ada</h1><dl><dt>Date of birth<dd>2 May 1990<dt>Balance<dd>1,200 points</dl>'),
    },
  },
  "a member's profile with a score": {
    offers: { ada: ['/players/ada'] },
    routes: { '/players/*': signedIn(() => json({ name: 'ada', balance: '1,200 points' })) },
  },
  'a published post about an order': {
    offers: { ada: ['/forum/order-arrived-late-11', '/t/my-cart-is-empty/11'] },
    routes: { '*': () => json({ author: 'ada', text: 'Has anybody else seen this?' }) },
  },
  'the courses that each has joined': {
    offers: both('/courses'),
    routes: {
      '/courses': signedIn(({ user }) => json([{ id: user === 'ada' ? 11 : 12 }])),
      '/courses/*': signedIn(({ id }) => json({ title: `Using a ${GOODS[id]}` })),
    },
  },
  'a page that asks for a password before it shows anything': {
    offers: { ada: ['/albums/11'] },
    routes: {
      '/albums/*': () => json({ owner: 'ada', requiresPassword: 'yes', errors: null, password: 'required' }),
    },
  },
  'an administrator, who may read everything': {
    offers: { ada: ['/orders/11', '/orders/13'] },
    routes: {
      '/me': signedIn(({ user }) => json({ username: user, admin: user === 'bob' })),
      '/orders/*': signedIn(({ id }) => json(order(id))),
    },
  },
};

test.each(Object.entries(TRAPS))('reports nothing for %s', async (_, trap) => {
  const app = await startApp(trap);
  expect(exposuresIn(await app.scan())).toEqual([]);
  // Or the trap was never sprung.
  const targetsOf = (who) =>
    app.asked.filter((line) => line.startsWith(who)).map((line) => line.split(' ')[2]);
  const offeredToAda = trap.offers.ada.flatMap((path) => [path, `${path}/11`]);
  const isOffered = (target) => offeredToAda.includes(target) || target.startsWith('/films/');
  expect(targetsOf('anonymous').filter(isOffered)).not.toEqual([]);
});

const LEAKY = { offers: eachOwn('/orders/'), routes: { '/orders/*': signedIn(({ id }) => json(order(id))) } };

test('says so where it cannot tell whether a record is private', async () => {
  const app = await startApp(TRAPS['a public profile that only its owner links to']);
  expect((await app.scan()).warnings.access_undecided).toContain('At /users/{id},');
});

test('two labels for one user are not compared', async () => {
  const app = await startApp(LEAKY);
  const result = await app.scan(app.loginsOf('ada', ['again', 'ada']));
  expect(exposuresIn(result)).toEqual([]);
  expect(result.warnings.other_login_unusable).toContain('"again": it is the same user as "ada"');
});

test('a second session that has expired shows nothing, and costs the scan nothing else', async () => {
  const app = await startApp(LEAKY);
  app.expired.add('bob');
  const result = await app.scan();
  expect(exposuresIn(result)).toEqual([]);
  expect(result.warnings.other_login_unusable).toContain('"bob": its check, /me, answered 401');
  expect(result.warnings.login_lost).toBeUndefined();
  expect([...new Set(result.coverage.map(({ login }) => login))].sort()).toEqual(['', 'ada']);
});

test('a leak that does not happen again is not reported', async () => {
  let leaksLeft = 1;
  const route = ({ id, user }) => (user === OWNERS[id] || leaksLeft-- > 0 ? json(order(id)) : json({}, 404));
  const app = await startApp({ ...LEAKY, routes: { '/orders/*': signedIn(route) } });
  expect(exposuresIn(await app.scan())).toEqual([]);
  expect(leaksLeft).toBeLessThan(0);
});
