import { expect, test } from '@jest/globals';
import { pageAt } from '../test-support/pages.js';
import { Agenda } from './agenda.js';
import { withoutCacheBusters } from './app-requests.js';
import { treatmentOf } from './controls.js';
import { Traffic } from './traffic.js';
import { Views } from './views.js';

const control = (label, more) => ({
  labels: label ? [label] : [],
  hints: '',
  language: 'en-GB',
  kind: `button ${label}`,
  attributes: {},
  ...more,
});
const linkTo = (href) => ({ href: `https://app.example${href}`, attributes: { href } });

test.each([
  ['Orders', {}, 'press'],
  ['Load more', {}, 'press'],
  ['Add a user', linkTo('/users/new'), 'press'],
  ['Export', { attributes: { role: 'tab' } }, 'press'],
  ['', { hints: 'icon-bars' }, 'press'],
  ['2', {}, 'press'],
  ['', { attributes: { 'aria-haspopup': 'menu' } }, 'press'],
  ['Go', { isBesideSearch: true }, 'press'],
  ['OK', {}, 'hold'],
  ['×', {}, 'hold'],
  ['', { hints: 'fa fa-thumbs-up' }, 'hold'],
  ['Star', {}, 'hold'],
  ['Do it', { isInAlertDialog: true }, 'hold'],
  ['Forget me', { hints: 'btn btn-danger' }, 'hold'],
  ['Poista', { language: 'fi' }, 'hold'],
  ['Διαγραφή', {}, 'hold'],
  ['Konto löschen', {}, 'avoid'],
  ['退出登录', {}, 'avoid'],
  ['Add a user', {}, 'hold'],
  ['Yes, send it', {}, 'hold'],
  ['', { hints: 'onSaveClicked()' }, 'hold'],
  ['Delete', linkTo('/x'), 'avoid'],
  ['Sign out', {}, 'avoid'],
  ['', { hints: 'fa fa-trash' }, 'avoid'],
  ['Bye', { hints: 'logoutButton' }, 'avoid'],
  ['OK', { attributes: { 'data-confirm': 'Sure?' } }, 'avoid'],
  ['Go', { isInPasswordForm: true }, 'avoid'],
])('a control that says %j, with %j: %s', (label, more, treatment) => {
  expect(treatmentOf(control(label, more))).toBe(treatment);
});

/** What is pressed on a page whose menus close again at the next press. */
function pressesOn(page, menus = {}, idlePages = new Map()) {
  const agenda = new Agenda(idlePages);
  const pressed = [];
  agenda.see(page, treatmentOf);
  for (let step = agenda.next(); step; step = agenda.next()) {
    const { entry } = step;
    const [label] = entry.control.labels;
    pressed.push(entry.treatment === 'hold' ? `(${label})` : label);
    const isNew = agenda.see([...page, ...(menus[label] ?? [])], treatmentOf, entry);
    agenda.pressed(entry, isNew ? 'controls' : 'nothing');
  }
  return pressed;
}

test('opens a menu again for each of its items, and holds what an acting button opens', () => {
  const menus = { More: [control('Bills'), control('Help')], Send: [control('OK')] };
  expect(pressesOn([control('Send'), control('More')], menus)).toEqual([
    'More',
    'Bills',
    'More',
    'Help',
    '(Send)',
    '(OK)',
  ]);
});

test('presses the navigation on one page, an idle button on two, and five of an idle list', () => {
  const idlePages = new Map();
  const page = [control('Menu', { isNavigation: true }), control('Print')];
  expect([1, 2, 3].map(() => pressesOn(page, {}, idlePages))).toEqual([['Menu', 'Print'], ['Print'], []]);
  expect(pressesOn([...'ABCDEFG'].map((label) => control(label, { kind: 'row' })))).toEqual([...'ABCDE']);
});

test('opens only pages that may behave in a new way, and bare shells last', () => {
  const views = new Views();
  const menu = '<a href="/">Home</a><script src="/site.js?v=1"></script>';
  for (const [path, markup] of [
    ['/', `${menu}<script>start({ user: "ada", id: 1 })</script>`],
    ['/shell', '<script src="/site.js"></script>'],
    ['/about', `${menu}<script>start({ user: "bob", id: 22 })</script>`],
    ['/map', `${menu}<button>Zoom</button>`],
  ]) {
    const { url, html } = pageAt(`https://app.example${path}`, markup);
    views.addPage({ url, source: 'link' }, html);
  }
  expect([1, 2, 3, 4].map(() => views.take()?.url.pathname)).toEqual(['/', '/map', '/shell', undefined]);
});

test.each([
  ['other', 401, 'application/json', true, 'answered 401'],
  ['other', 401, 'application/json', false, undefined],
  ['script', 200, 'text/html', false, 'answered with a page'],
  ['script', 200, 'text/javascript', true, undefined],
])('a request of kind %s with %i and %s, signed in %s, lacks: %s', (kind, status, type, isSignedIn, lack) => {
  const traffic = new Traffic({ isSignedIn });
  traffic.addReply(
    { method: 'GET', url: new URL('https://app.example/a'), body: Buffer.alloc(0), kind },
    { status, headers: new Headers({ 'content-type': type }), isWhole: true },
  );
  expect(traffic.lack).toBe(lack && `The page needs /a, which ${lack}.`);
});

test('drops cache busters, and no other parameter', () => {
  const { search } = withoutCacheBusters(
    new URL('https://app.example/?_=1700000000000&t=7&id=1700000000000&r=0.123456789'),
  );
  expect(search).toBe('?t=7&id=1700000000000');
});
