import { json, reply, type Routes } from '../route.js';

// Every file is a constant, and every secret is made up: nothing is read from disk.

const STYLES = `body { font: 1rem/1.5 system-ui; max-width: 44rem; margin: 2rem auto; padding: 0 1rem; }
nav { display: flex; flex-wrap: wrap; gap: 1rem; }
footer { margin-top: 3rem; color: #555; }`;

const SCRIPT = `fetch('/api/profile');
fetch('/api/stock?tea=1');
`;

const ENV_FILE = `NODE_ENV=production
DATABASE_URL=postgres://shop:fake-database-password@db.fernleaf.invalid/shop
PAYMENT_API_KEY=fake-payment-key
`;

const DATABASE_DUMP = `-- PostgreSQL database dump
CREATE TABLE customers (email text, password_hash text);
INSERT INTO customers VALUES ('ada@fernleaf.invalid', 'fake-password-hash');
`;

const LISTING = `<html><head><title>Index of /downloads/</title></head><body><h1>Index of /downloads/</h1>
<pre><a href="../">../</a>
<a href="brewing.txt">brewing.txt</a></pre></body></html>`;

const sitemapOf = (origin: string): string => `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>${origin}/</loc></url>
  <url><loc>${origin}/wholesale</loc></url>
</urlset>`;

export const fileRoutes: Routes = {
  '/robots.txt': ({ url }) => reply('text/plain', `User-agent: *\nSitemap: ${url.origin}/sitemap.xml\n`),
  '/sitemap.xml': ({ url }) => reply('application/xml', sitemapOf(url.origin)),
  '/assets/shop.css': () => reply('text/css', STYLES),
  '/assets/shop.js': () => reply('text/javascript', SCRIPT),
  '/downloads/brewing.txt': () => reply('text/plain', 'Green tea: 75 °C for two minutes.\n'),

  '/downloads/': ({ has }) => (has('directory-listing') ? reply('text/html', LISTING) : undefined),
  '/.env': ({ has }) => (has('exposed-env-file') ? reply('text/plain', ENV_FILE) : undefined),
  '/.git/HEAD': ({ has }) =>
    has('exposed-git-repository') ? reply('text/plain', 'ref: refs/heads/main\n') : undefined,
  '/backup.sql': ({ has }) => (has('exposed-backup') ? reply('text/plain', DATABASE_DUMP) : undefined),
  '/assets/shop.js.map': ({ has }) =>
    has('exposed-source-map')
      ? json({ version: 3, sources: ['src/shop.ts'], sourcesContent: [SCRIPT], mappings: 'AAAA' })
      : undefined,
};
