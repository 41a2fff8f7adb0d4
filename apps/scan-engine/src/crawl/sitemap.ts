import { readTags } from '@sortie/engine-kit';
import type { HttpClient } from '../http/client.js';
import type { Scope } from '../scope.js';
import { resolveUrl } from '../urls.js';
import { fetchDocument } from './fetch.js';

const MAX_SITEMAPS = 10;

/** The pages listed by `sitemap.xml`, by the sitemaps that robots.txt names, and by their indexes. */
export async function* sitemapUrls(client: HttpClient, { root, allows }: Scope): AsyncGenerator<URL> {
  const sitemaps = new Set<string>();
  const add = (url: URL | undefined) => {
    if (url && sitemaps.size < MAX_SITEMAPS && allows(url)) sitemaps.add(url.href);
  };

  add(new URL('sitemap.xml', root));
  const robots = await fetchDocument(client, new URL('/robots.txt', root));
  for (const [, named] of robots?.text.matchAll(/^sitemap:[ \t]*(\S+)/gim) ?? [])
    add(resolveUrl(named, root));

  // A set's iterator also visits what is added on the way.
  for (const href of sitemaps) {
    const sitemap = await fetchDocument(client, new URL(href));
    if (!sitemap) continue;

    const tags = readTags(sitemap.text, { xmlMode: true });
    const urls = tags.flatMap(({ name, text }) =>
      name === 'loc' ? (resolveUrl(text.trim(), root) ?? []) : [],
    );
    if (tags.some(({ name }) => name === 'sitemapindex')) urls.forEach(add);
    else yield* urls;
  }
}
