import { randomBytes, randomUUID } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { scan } from '../test-support/engine.js';
import { file, html, startSite } from '../test-support/site.js';

const PATHS = ['/', '/docs/', '/pricing', '/caf%C3%A9', '/orders/7'];
const NAV = PATHS.map((path) => `<a href="${path}">${path}</a>`).join('');

const onKnownPaths = (route) => Object.fromEntries(PATHS.map((path) => [path, route]));
const shell = () =>
  html(`${NAV}<script nonce="${randomBytes(9).toString('base64')}">t=${Math.random()}</script>`);
const warningOn = async (routes) => {
  const { url } = await startSite(routes);
  return (await scan(url, { rules: { seedUrls: PATHS.map((path) => url + path) } })).warnings.thin_coverage;
};

test.each([
  ['a shell with a nonce at any path', { '*': shell }],
  ['a shell with a nonce at its routes', onKnownPaths(shell)],
  ['a page with the time and an id', onKnownPaths(() => html(`${new Date().toISOString()} ${randomUUID()}`))],
  [
    'an echo of the path',
    { '*': ({ url }) => html(`<title>Acme - ${decodeURI(url.pathname)}</title>${NAV}`) },
  ],
  [
    'an echo in JSON',
    { '*': ({ url }) => file('application/json', JSON.stringify({ url, n: Math.random() })) },
  ],
])('%s is one page', async (_, routes) => {
  expect(await warningOn(routes)).toContain('reached 1 distinct page');
});

const template = (content) =>
  html(`${NAV}<p>${'The same long footer. '.repeat(200)}</p><main>${content}</main>`);

test.each([
  ['their headings', onKnownPaths(({ url }) => template(`<h1>${url.pathname}</h1>`))],
  ['their images', onKnownPaths(({ url }) => template(`<img src="/${PATHS.indexOf(url.pathname)}.png">`))],
  [
    'a word, beside a catch-all',
    { '*': template('Home'), '/docs/': template('Read'), '/pricing': template('Free') },
  ],
])('pages of one template that differ in %s are distinct', async (_, routes) => {
  expect(await warningOn(routes)).toBeUndefined();
});
