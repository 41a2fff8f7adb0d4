import { expect, test } from '@jest/globals';
import { formRequestsOf } from '../crawl/form-requests.js';
import { apiOf } from '../crawl/openapi.js';
import { pageAt } from '../test-support/pages.js';
import { inputsOf } from './inputs.js';
import { whyNotSent } from './judge.js';
import { isLookup } from './purpose.js';

const TEXT = '<input name="title">';

const requestsOf = (markup) => formRequestsOf(pageAt('https://app.example/page', markup));
const formAt = (action, fields, button = '<button>Submit</button>', before = '') =>
  requestsOf(`${before}<form method="post" action="${action}">${fields}${button}</form>`)[0];
const withButton = (label) => formAt('/notes', TEXT, `<button>${label}</button>`);
const call = (method, path, data, more = {}) => ({
  method,
  url: new URL(path, 'https://app.example'),
  body: { type: 'application/json', text: typeof data === 'string' ? data : JSON.stringify(data) },
  source: 'browser',
  ...more,
});

test.each([
  ['a plain form', formAt('/notes', TEXT)],
  [
    'a comment with its author',
    formAt('/comments', '<input name="email" type="email"><textarea name="comment">'),
  ],
  ['a search of orders', formAt('/orders', TEXT, '<button>Search</button>', '<h1>Account settings</h1>')],
  ['a button with an icon', withButton('<i class="disk"></i> Save changes')],
  ['a form without a button', formAt('/notes', TEXT, '')],
  ['a new record', call('POST', '/api/v1/notes', { title: 'Tea' })],
  ['a changed record', call('PATCH', '/api/notes/7', { title: 'Tea' })],
  [
    'a described operation',
    call('POST', '/gizmo', { a: 'b' }, { source: 'openapi', labels: ['api.gizmos.add_gizmo'] }),
  ],
  ['a form whose heading says what it does', formAt('/x', TEXT, undefined, '<h2>Look up a word</h2>')],
  [
    'a button beside a named one',
    formAt('/x', TEXT, '<button>Save</button><button name="a">Delete</button>'),
  ],
  ['a new record of an unknown kind', call('POST', '/api/gizmos', { a: 'b' }, { labels: ['Add'] })],
  [
    'a mutation',
    call('POST', '/graphql', {
      query: 'mutation($t: String) { addNote(title: $t) { id } }',
      variables: { t: 'a' },
    }),
  ],
])('%s may be sent', (_, request) => {
  expect(whyNotSent(request)).toBeUndefined();
});

test.each([
  ['credentials', formAt('/notes', `${TEXT}<input name="x" type="password">`)],
  ['credentials', formAt('/profile', TEXT)],
  ['credentials', call('POST', '/api/notes', { newPassword: 'a' })],
  ['pay', withButton('Pay now')],
  ['pay', formAt('/step/3', TEXT, undefined, '<h2>Checkout</h2>')],
  ['pay', call('POST', '/api/things', { note: 'a', amount: 5 })],
  ['send', withButton('Save and send')],
  ['send', formAt('/notes', '<input name="email">', '<button>Find</button>')],
  ['send', formAt('/contact', TEXT)],
  ['send', call('POST', '/notes', { a: 'b' }, { labels: ['Add a note'], description: 'Notifies the team.' })],
  ['delete', withButton('Remove')],
  ['delete', formAt('/notes', `${TEXT}<input type="hidden" name="step" value="deleteAll">`)],
  ['delete', formAt('/notes', TEXT, '<input type="submit" name="btnClear" value="OK">')],
  ['delete', formAt('/notes', TEXT, '<button formaction="/notes/trash">OK</button>')],
  ['delete', call('PATCH', '/api/notes/7', { title: 'a', deleted: true })],
  ['delete', call('POST', '/graphql', { query: 'mutation { addNote(a: 1) { id } removeNote(id: 2) }' })],
  ['DELETE', formAt('/notes/7', `${TEXT}<input type="hidden" name="_method" value="delete">`)],
  ['DELETE', call('DELETE', '/api/notes/7', { title: 'a' })],
  [
    'DELETE',
    call('POST', '/api/notes/7', { title: 'a' }, { headers: { 'x-http-method-override': 'DELETE' } }),
  ],
  ['settings', formAt('/admin/preferences', TEXT)],
  ['job', call('POST', '/api/scans', { name: 'a' })],
  ['upload', formAt('/notes', `${TEXT}<input type="file" name="f">`)],
  ['another host', formAt('/notes', '<input name="source" value="https://feeds.example/a">')],
  ['confirmation', formAt('/notes', TEXT, '<button onclick="return confirm(1)">OK</button>')],
  ['no text', formAt('/notes', '<select name="level"><option>low</select>')],
  ['no text', formAt('/notes', '<input type="hidden" name="id" value="7">')],
  ['do not show', withButton('Löschen')],
  ['do not show', withButton('Удалить')],
  ['do not show', withButton('<i class="bin"></i>')],
  ['do not show', call('POST', '/api/notes/7/frobnicate', { title: 'a' })],
  ['do not show', call('POST', '/api/notes/7/ship', { title: 'a' })],
  ['do not show', call('POST', '/api/notes', { title: 'a' }, { labels: ['Weg damit', 'Edit'] })],
  ['do not show', withButton('Post löschen')],
  ['do not show', withButton('OK 删除')],
  ['do not show', withButton('Filter entfernen')],
  ['do not show', withButton('Go Premium')],
  ['do not show', withButton('Sign the contract')],
  ['do not show', withButton('Reply')],
  ['do not show', formAt('/notes', TEXT, '<button title="Supprimer">OK</button>')],
  ['do not show', formAt('/notes', TEXT, '<input type="image" src="bin.png">')],
  ['do not show', formAt('/notes', TEXT, '<button>OK</button>', '<h1>Alles entfernen</h1>')],
  ['do not show', formAt('/notes', TEXT, '', '<h1>Удалить всё</h1>')],
  ['do not show', formAt('/kasse', TEXT)],
  ['do not show', call('POST', '/api/pagos', { concepto: 'a' })],
  ['do not show', call('POST', '/api/notes', { title: 'a' }, { labels: ['OK', 'Weg damit'] })],
  ['do not show', call('PUT', '/api/klanten/7', { naam: 'a' }, { labels: ['Save'] })],
  ['do not show', call('POST', '/api/notes/7/frobnicate', { title: 'a' }, { labels: ['Save'] })],
  [
    'do not show',
    call('POST', '/graphql', { query: 'mutation { addNote(a: 1) { id } b: shred }', variables: { t: 'a' } }),
  ],
  ['do not show', call('POST', '/graphql', { id: 'a1', variables: { t: 'a' } }, { labels: ['Save'] })],
  [
    'credentials',
    call('POST', '/graphql', {
      query: 'mutation($t: String) { editNote(password: $t) }',
      variables: { t: 'a' },
    }),
  ],
  ['credentials', call('PATCH', '/api/self', { name: 'a' })],
  ['credentials', call('PUT', '/api/customers/7', { name: 'a' })],
  ['credentials', formAt('/notes', '<input name="newpass">')],
  ['credentials', formAt('/notes', `${TEXT}<input name="api_token">`)],
  ['pay', formAt('/notes', '<input name="n" autocomplete="cc-number">')],
  ['pay', formAt('/notes', `${TEXT}<input type="hidden" name="stripeToken">`)],
  ['pay', formAt('/notes', TEXT, '<button type="button" onclick="go()">Pay</button>')],
  ['send', formAt('/notes', '<input name="email"><textarea name="comments"></textarea>')],
  ['send', formAt('/notes', '<input name="who" type="email">')],
  ['send', formAt('/notes', TEXT, '<button onclick="return show()">Preview</button><button>Send</button>')],
  ['send', call('POST', '/api/notes', { title: 'a', notifyAll: true })],
  ['send', call('PATCH', '/api/notes/7', { title: 'a', status: 'published' })],
  ['delete', formAt('/notes', TEXT, '<button disabled>Delete these notes</button>')],
  ['delete', formAt('/notes', '<input name="word" placeholder="Type DELETE">')],
  ['delete', formAt('/notes', `${TEXT}<input type="hidden" name="step" value="Delete selected">`)],
  ['delete', call('PATCH', '/api/notes/7', [{ op: 'add', value: 'a' }, { op: 'remove' }])],
  ['delete', call('PATCH', '/api/notes/7', { title: 'a', archived: true })],
  [
    'DELETE',
    formAt(
      '/notes/7',
      `${TEXT}<input type="hidden" name="_method" value="put">`,
      '<button name="_method" value="delete">OK</button>',
    ),
  ],
  ['DELETE', formAt('/notes/7', `${TEXT}<input type="hidden" name="_method" value=" delete ">`)],
  ['MOVE', call('MOVE', '/api/notes/7', { title: 'a' })],
  ['faithfully', call('PUT', '/api/notes', '{"title":"a","id":9007199254740993}')],
  ['secrets', formAt('/notes', '<input name="title" value="[redacted]">')],
  ['pay', requestsOf(`<form>${TEXT}<input type="hidden" name="csrf"><button>Transfer</button></form>`)[0]],
])('a request is left alone for "%s" (%#)', (reason, request) => {
  expect(whyNotSent(request)).toContain(reason);
});

test('only what says that it looks something up is taken to', () => {
  expect(isLookup(withButton('Search'))).toBe(true);
  expect(isLookup(call('POST', '/api/notes/search', {}))).toBe(true);
  expect(isLookup(withButton('Submit'))).toBe(false);
  expect(isLookup(withButton('Preview and save'))).toBe(false);
  expect(
    isLookup(call('POST', '/files', {}, { source: 'openapi', labels: ['storeFile', 'Returns its id'] })),
  ).toBe(false);
  expect(isLookup(call('POST', '/api/notes', {}, { labels: ['View'] }))).toBe(false);
});

test('each button of a form makes a request, as a browser would fill it in', () => {
  const requests = requestsOf(`<form method="post" action="/notes/7?tab=a">
    <input name="title" value="Tea"><input name="host"><input name="off" disabled>
    <select name="kind"><option value="">Choose<option>green<option selected value="b">black</select>
    <input type="checkbox" name="pinned"><input type="radio" name="size" value="s"><input type="radio" name="size" value="m" checked>
    <input type="hidden" name="csrf" value="abc"><input type="hidden" name="action" value="save">
    <button name="save" value="1">Save</button><input type="submit" value="Preview" formaction="/preview"></form>`);
  const fields = 'title=Tea&host=sortie.invalid&kind=b&size=m&csrf=abc&action=save';
  expect(requests.map(({ url, body, labels }) => [url.pathname, body.text, labels[0]])).toEqual([
    ['/notes/7', `${fields}&save=1`, 'Save'],
    ['/preview', fields, 'Preview'],
  ]);
  expect(inputsOf(requests[0]).map(({ name }) => name)).toEqual([
    'title',
    'host',
    'kind',
    'size',
    'tab',
    'path segment 2',
  ]);
});

test('a form keeps every option that is selected, and no choice of action is probed', () => {
  const options = '<option selected>a<option>b<option selected>c';
  expect(formAt('/notes', `<select multiple name="tag">${options}</select>`).body.text).toBe('tag=a&tag=c');
  const inputs = inputsOf(call('PATCH', '/api/notes', [{ op: 'add', value: 'a' }]));
  expect(inputs.map(({ name }) => name)).toEqual(['0.value']);
});

test("an operation's body follows its schema, and names no real address", () => {
  const note = {
    allOf: [
      { properties: { id: { type: 'integer', readOnly: true }, title: { type: 'string', example: 'Tea' } } },
    ],
    properties: {
      stars: { type: 'integer' },
      author: { properties: { mail: { example: 'ada@corp.example' }, link: { format: 'uri' } } },
      tags: { type: 'array', items: { enum: ['green'] } },
    },
  };
  const loop = { properties: { a: { $ref: '#/loop' }, b: { $ref: '#/loop' }, c: { $ref: '#/loop' } } };
  const body = (name) => ({
    requestBody: { content: { 'application/json': { schema: { $ref: `#/${name}` } } } },
  });
  const paths = {
    '/notes/{slug}': { put: body('note') },
    '/loops': { put: body('loop') },
    '/forms': { put: { parameters: [{ in: 'formData', name: 'title', type: 'string' }] } },
  };
  const [put, looping, posted] = apiOf(
    JSON.stringify({ openapi: '3.0.0', paths, note, loop }),
    new URL('https://app.example/spec'),
  ).requests;

  expect(JSON.parse(put.body.text)).toEqual({
    title: 'Tea',
    stars: 1,
    author: { mail: 'sortie@sortie.invalid', link: 'https://sortie.invalid/' },
    tags: ['green'],
  });
  const inputs = inputsOf(put);
  expect(inputs.map(({ name }) => name)).toEqual([
    'title',
    'stars',
    'author.mail',
    'author.link',
    'tags.0',
    'path segment 2',
  ]);
  expect(JSON.parse(inputs[4].put(put, 'x').body.text)).toMatchObject({ title: 'Tea', tags: ['x'] });
  expect(inputs[5].put(put, 'a/b?').url.href).toBe('https://app.example/notes/a%2Fb%3F');
  expect(looping.body.text.length).toBeLessThan(2000);
  expect(posted.body.text).toBe('title=sortie');
});
