import { expect, test } from '@jest/globals';
import { scopeOf } from '../scope.js';
import { pageAt } from '../test-support/pages.js';
import { LinkLabels } from './link-labels.js';

const START = 'https://app.example/';

function actionAfter(markup, { path = '/x', isSignedIn = true, seedUrls, requested = [] } = {}) {
  const labels = new LinkLabels(scopeOf(new URL(START), { seedUrls }), isSignedIn);
  for (const other of requested) labels.read(pageAt(new URL(other, START)));
  labels.read(pageAt(`${START}page`, markup));
  return labels.actionAt(new URL(path, START));
}

test.each([
  ['<a href="/x">Sign out</a>', 'ends-session'],
  ['<a href="/x">\n <i class="icon"></i> <span>Log</span> <b>off</b>\n</a>', 'ends-session'],
  ['<a href="/x">Ada Lovelace (logout)</a>', 'ends-session'],
  ['<a href="/x" aria-label="Déconnexion"><svg></svg></a>', 'ends-session'],
  ['<a href="/x">Delete account</a>', 'changes-data'],
  ['<a href="/x"><img alt="Remove"></a>', 'changes-data'],
  ['<form action="/x"><button>Revoke all keys</button></form>', 'changes-data'],
  ['<form action="/x"><button>Search</button><button type="reset">Clear</button></form>', undefined],
  ['<a href="/x"><i class="fa fa-trash"></i></a>', 'changes-data'],
  ['<a href="/x"><i class="fa fa-sign-out"></i></a>', 'ends-session'],
  ['<a href="/x">Eintrag löschen</a>', 'changes-data'],
  ['<a href="/x">Yes, I am sure</a>', 'changes-data'],
  ['<a href="/x"><i class="fa fa-trash"></i> Bin</a>', undefined],
  ['<a href="/x">Deleted items</a>', undefined],
  ['<a href="/x">How to log out</a>', undefined],
  ['<a href="/x">Blog outline</a>', undefined],
  ['<a href="/x">Orders</a> Sign out', undefined],
])('reads %j as %s', (markup, action) => {
  expect(actionAfter(markup)).toBe(action);
});

test('an anonymous visitor avoids only logouts, and a seed excuses all but a logout while signed in', () => {
  const actions = (options) =>
    ['Delete', 'Log out'].map((text) => actionAfter(`<a href="/x">${text}</a>`, options));
  expect(actions({ isSignedIn: false })).toEqual([undefined, 'ends-session']);
  expect(actions({ seedUrls: ['/x'] })).toEqual([undefined, 'ends-session']);
  expect(actions({ seedUrls: ['/x'], isSignedIn: false })).toEqual([undefined, undefined]);
});

test('a link that works by a script, or leads back, bars no page', () => {
  expect(
    actionAfter('<a href="#">Log out</a><a href="/page">Log out</a>', { path: '/page' }),
  ).toBeUndefined();
  expect(actionAfter('<a href="/">Log out</a>', { path: '/' })).toBeUndefined();
  expect(actionAfter('<a href="/x">Cancel</a>', { requested: ['/x'] })).toBeUndefined();
});
