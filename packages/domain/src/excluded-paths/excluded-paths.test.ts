import { expect, test } from '@jest/globals';
import { isExcluded, spellOutExclusions, withoutFolderEnds } from './matching.js';
import { problemWithEntry, splitPaths } from './typed.js';

const at = (path) => new URL(`https://a.example${path}`);

const CASES = [
  // The entry, what it excludes, and what it leaves in.
  ['/admin', ['/admin/users', '/ADMIN', '/%61dmin', '/x/..%2f/admin', '/administrator'], ['/shop/admin']],
  ['/bücher', ['/b%C3%BCcher/1'], []],
  ['/orders/*/cancel', ['/orders/7/cancel'], ['/orders/7']],
  ['*?action=wipe', ['/tools?action=wipe', '/tools?id=1&action=wipe'], ['/tools?transaction=wipe']],
  ['/find?q=a%20b', ['/find?q=a%20b', '/find?q=a+b', '/find/?q=a+b'], ['/find']],
  ['/a.c', ['/a.c'], ['/abc']],
  ['/admin/*', ['/admin', '/admin?x=1', '/admin/', '/admin/users'], ['/administrator']],
  ['/admin/', ['/admin', '/admin;x=1'], ['/admin-guide']],
  ['/admin/**', ['/admin', '/admin/a/b'], ['/admins']],
  ['/**/admin', ['/admin', '/shop/admin'], ['/shop']],
  ['//admin', ['/admin'], []],
  ['/admin, /private', ['/admin', '/private/a'], ['/public']],
  ['/admin,/private;/x|/y /z\n/w,', ['/admin', '/private', '/x', '/y', '/z', '/w'], ['/public']],
  ['/admin, private', ['/admin', '/private'], []],
  ['/admin,private', ['/admin', '/private/a', '/admin,private'], []],
  ['/a,b', ['/a,b'], ['/about', '/blog']],
  ['/old *', ['/old%20files'], ['/new']],
  ['/my files', ['/my%20files/a'], ['/mystery']],
  ['/list?of=a,b', ['/list?of=a,b'], ['/list', '/b']],
  ['/admin", "/private', ['/admin', '/private'], []],
  ['/admin https://a.example/private a.example/x', ['/admin', '/private'], []],
  ['/admin, a.example/private', ['/private'], []],
  ['/{admin,private}/*', ['/admin', '/private/a'], ['/public/a']],
  ['/users/{id}/mail', ['/users/7/mail'], ['/users/7']],
  ['/users/:id/mail', ['/users/7/mail'], ['/users/7']],
  ['/users/<int:id>/mail', ['/users/7/mail'], ['/users/7']],
  ['/admin/.*', ['/admin', '/admin/users'], ['/public']],
  ['/.*', ['/.git/HEAD'], ['/public']],
  ['/(admin|private)/.*$', ['/admin/a', '/private'], ['/public']],
  ['/^\\/admin$/', ['/admin'], ['/public']],
  ['/admin(/.*)?$', ['/admin', '/admin/a'], ['/public']],
  ['/admin/?', ['/admin', '/admin/a'], []],
  ['/api/v[0-9]+/users/\\d+/mail', ['/api/v2/users/7/mail'], ['/api/v2/users/7']],
  ['*\\.pdf$', ['/a/b.pdf'], ['/a/b']],
  ['/admin\\users', ['/admin/users'], ['/admin']],
  ['/admin#users', ['/admin'], []],
  ['/#/admin', ['/admin'], ['/public']],
];

test.each(CASES)('%j excludes %j', (entry, excluded, kept) => {
  const paths = ['/', ...excluded, ...kept];
  const spelledOut = spellOutExclusions([entry], at('/'));
  for (const entries of [[entry], spelledOut, spellOutExclusions(spelledOut, at('/'))]) {
    expect(paths.filter((path) => isExcluded(at(path), entries))).toEqual(excluded);
  }
});

test.each(CASES)('%j is still read as it is written, too', (entry) => {
  expect(spellOutExclusions([entry], at('/'))[0]).toBe(entry);
});

test.each(['/', '/*', '*'])('%s excludes everything', (entry) => {
  expect(isExcluded(at('/'), [entry])).toBe(true);
  expect(withoutFolderEnds([entry])).toEqual([entry]);
});

test("a path outside the target's own is also taken to lie within it", () => {
  expect(spellOutExclusions(['/admin', '/Shop/pay', '/shop', '/*/edit', '*.pdf'], at('/shop'))).toEqual([
    '/admin',
    '/shop/admin',
    '/Shop/pay',
    '/shop',
    '/*/edit',
    '*.pdf',
  ]);
});

test('a reader of prefixes alone is given a folder by its name', () => {
  expect(withoutFolderEnds(['/admin/*', '/admin/', '/a/*/b', '/*/'])).toEqual(['/admin', '/a/*/b', '/*/']);
});

test('an entry with many choices has a bounded number of readings, and still excludes them all', () => {
  const entry = `/x${'{a,b}'.repeat(90)}`;
  expect(spellOutExclusions([entry], at('/')).length).toBeLessThan(100);
  expect(isExcluded(at(`/x${'ba'.repeat(45)}`), [entry])).toBe(true);
});

test.each([
  ['/admin, /private', ['/admin', '/private']],
  ['"/admin" \'*.pdf\'\r\nhttps://a.example/b;', ['/admin', '*.pdf', 'https://a.example/b']],
  ['/a,b', ['/a,b']],
  ['/my files', ['/my files']],
])('%j is the paths %j', (entry, paths) => {
  expect(splitPaths(entry)).toEqual(paths);
});

test.each([
  ['admin', 'Start the path with / or *'],
  ['a.example/admin', 'Start the path with / or *'],
  ['https://b.example/admin', 'a URL on https://a.example'],
  ['/#/admin', 'never sent'],
  ...['^/admin', '/admin$', '/(a|b)', '/users/\\d+', '/v[0-9]', '/a/.+'].map((path) => [path, 'Use *']),
])('%s is refused', (path, advice) => {
  expect(problemWithEntry(path, at('/'))).toContain(advice);
});

test.each(['/$metadata', '/items(1)', '/list?ids[]=1', '/config.*', 'https://A.example/admin'])(
  '%s is accepted',
  (path) => {
    expect(problemWithEntry(path, at('/'))).toBeUndefined();
  },
);
