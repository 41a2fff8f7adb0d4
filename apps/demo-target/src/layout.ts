import { type Reply, reply } from './route.js';

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export const page = (title: string, content: string, status = 200): Reply =>
  reply(
    'text/html',
    `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Fernleaf Tea</title>
  <link rel="stylesheet" href="/assets/shop.css">
  <script src="/assets/shop.js" defer></script>
</head>
<body>
  <nav>
    <a href="/">Fernleaf Tea</a>
    <a href="/about">About</a>
    <a href="/basket">Basket</a>
    <a href="/login">Sign in</a>
    <form action="/search"><input name="q" aria-label="Search"> <button>Search</button></form>
  </nav>
  <main><h1>${title}</h1>${content}</main>
  <footer>
    A made-up shop with harmless weaknesses, for trying Sortie.
    <a href="/currency?code=EUR&amp;return=/">Prices in euros</a>
  </footer>
</body>
</html>`,
    status,
  );

export const notFound = (): Reply => page('Not found', '<p>There is no such page.</p>', 404);
