import { expect, test } from '@jest/globals';
import { toPage } from '../http/page.js';
import { showsChange } from './acknowledgement.js';

function shows(body, { status = 200, query = '' } = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const headers = new Headers({ 'content-type': text.includes('<') ? 'text/html' : 'text/plain' });
  const reply = { status, headers, body: Buffer.from(text), isWhole: true };
  return showsChange(toPage(new URL(`https://a.example/x${query}`), reply));
}

test.each([
  [{ message: 'Database populated.' }],
  [{ status: 'success', message: 'User successfully created', id: 7 }],
  [{ status: 'queued' }],
  [{ ok: true, rowsDeleted: 3 }],
  [{ job: 7 }, { status: 202 }],
  ['', { status: 201 }],
  ['The cache has been cleared'],
  ['Deleted 12 old sessions.'],
  ['OK: import complete'],
  ['Mail sent to ada<br>'],
  ['<title>Tools</title><h1>Counter was reset!</h1><a href="/">Back</a>'],
])('%j says that something was done', (...reply) => {
  expect(shows(...reply)).toBe(true);
});

test.each([
  [{ status: 'ok' }],
  [{ message: 'Users retrieved successfully', data: [] }],
  [{ id: 7, status: 'cancelled' }],
  [{ id: 7, deleted: true }],
  [{ created: 1_700_000_000 }],
  [[{ message: 'Database populated.' }]],
  [{ message: 'The site is being updated' }],
  [{ message: 'Nothing was deleted' }],
  [{ message: 'Database populated.' }, { status: 400 }],
  ['', { status: 202 }],
  ['', { status: 204 }],
  ['<h1>Checking your browser</h1>', { status: 202 }],
  ['<h1>What you sent</h1>'],
  ['<p>Profile saved</p>', { query: '?notice=Profile+saved' }],
  ['<p>Last updated</p><p>Created by Ada</p><a href="/saved">Saved</a>'],
  [`<h1>Terms updated</h1><p>${'These are the terms. '.repeat(20)}</p>`],
])('%j does not', (...reply) => {
  expect(shows(...reply)).toBe(false);
});
