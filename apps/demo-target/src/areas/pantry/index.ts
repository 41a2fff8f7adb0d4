import { escapeHtml } from '../../layout.js';
import { json, reply, type Routes } from '../../route.js';
import type { Area } from '../area.js';
import { SCRIPT } from './script.js';

const JARS = [
  { id: 1, name: 'Sencha' },
  { id: 2, name: 'Assam' },
];

const SHELL = `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>The pantry</title><script src="/pantry/app.js" defer></script></head>
<body><main></main></body>
</html>`;

const shell = () => reply('text/html', SHELL);

const ROUTES: Routes = {
  '/pantry/': shell,
  '/pantry/suppliers': shell,
  '/pantry/app.js': () => reply('text/javascript', SCRIPT),
  '/pantry/api/jars': () => json(JARS),
  ...Object.fromEntries(
    JARS.flatMap((jar) => [
      [`/pantry/jars/${jar.id}`, shell],
      [`/pantry/api/jars/${jar.id}`, () => json(jar)],
    ]),
  ),
  '/pantry/api/matches': ({ url, has }) => {
    const name = url.searchParams.get('name') ?? '';
    const shown = has('pantry-unescaped-reflection') ? name : escapeHtml(name);
    return reply('text/html', `<p>No jar is called ${shown}.</p>`);
  },
  '/pantry/api/label': ({ url }) =>
    reply('text/html', `<p>Grown in ${escapeHtml(url.searchParams.get('name') ?? '')}.</p>`),
  '/pantry/api/graphql': () => json({ data: { recipes: [{ name: 'Iced sencha' }] } }),
};

/** A single-page app, of which a crawl without a browser sees only the shell. */
export const pantry: Area = {
  title: 'The pantry',
  open: () => (visit) => ROUTES[visit.url.pathname]?.(visit),
};
