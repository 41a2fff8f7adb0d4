import { reply, type Routes } from '../../route.js';
import type { Area } from '../area.js';

/** Shows one value from the query and one from a hash route, each by setting this property. */
const scriptWith = (property: 'innerHTML' | 'textContent') => `
const show = (id, text) => (document.getElementById(id).${property} = text);
show('tea', new URLSearchParams(location.search).get('tea') ?? 'Sencha');

function route() {
  const [path, query] = location.hash.split('?');
  if (path === '#/gift') show('card', 'For ' + new URLSearchParams(query).get('to'));
}
addEventListener('hashchange', route);
route();
`;

const label = (title: string, script: string, more: string) =>
  reply(
    'text/html',
    `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>${title}</title></head>
<body><h1>${title}</h1><h2 id="tea"></h2><p id="card"></p><p><a href="#/gift?to=Ada">Make it a gift</a> ${more}</p>
<script src="/labels/${script}"></script></body>
</html>`,
  );

const ROUTES: Routes = {
  '/labels/': () => label('Labels', 'label.js', '<a href="/labels/plain">A plain label</a>'),
  '/labels/label.js': ({ has }) =>
    reply('text/javascript', scriptWith(has('labels-dom-xss') ? 'innerHTML' : 'textContent')),
  '/labels/plain': () => label('A plain label', 'plain.js', '<a href="/labels/">All labels</a>'),
  '/labels/plain.js': () => reply('text/javascript', scriptWith('textContent')),
};

/** Pages whose scripts write part of their URL, which the server never does. */
export const labels: Area = {
  title: 'Labels',
  open: () => (visit) => ROUTES[visit.url.pathname]?.(visit),
};
