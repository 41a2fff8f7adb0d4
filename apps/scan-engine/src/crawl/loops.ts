import { hash } from 'node:crypto';
import type { Page } from '../http/page.js';
import { resolveUrl } from '../urls.js';
import { contentOf } from './reach.js';
import { referencesOfTag } from './references.js';

// A server that answers any path below a folder with the folder's page makes each relative link a new, longer URL.

/** Bounds the memory that a site can take. */
const MAX_MISLEADING = 50_000;

/** Whether two folders in a row come round again, as in `/a/b/c/a/b/`. */
export function repeatsItself({ pathname }: URL): boolean {
  const folders = pathname.split('/').slice(0, -1).filter(Boolean);
  const pairs = folders.slice(1).map((folder, index) => `${folders[index]}/${folder}`);
  return new Set(pairs).size < pairs.length;
}

/** Knows the pages that are only an earlier one, under a longer path. */
export class Aliases {
  readonly #pathOfContent = new Map<string, string>();
  readonly #misleading = new Set<string>();

  /** Takes each crawled page. The relative links of an alias were written for its first path. */
  add(page: Page): void {
    const { html, url } = page;
    if (!html) return;
    const first = this.#firstPathOf(page);
    if (first === url.pathname || !url.pathname.startsWith(first.replace(/\/?$/, '/'))) return;
    const hasBase = html.base.href !== url.href;
    for (const reference of hasBase
      ? []
      : html.tags.filter(({ name }) => name !== 'script').flatMap(referencesOfTag)) {
      const [here, there] = [url, new URL(url.origin + first)].map((base) => resolveUrl(reference, base));
      const isWrong = here && here.pathname !== there?.pathname && here.pathname !== url.pathname;
      if (isWrong && this.#misleading.size < MAX_MISLEADING) this.#misleading.add(here.href);
    }
  }

  isMisleading({ href }: URL): boolean {
    return this.#misleading.has(href);
  }

  #firstPathOf(page: Page): string {
    const content = hash('sha1', contentOf(page));
    const first = this.#pathOfContent.get(content) ?? page.url.pathname;
    this.#pathOfContent.set(content, first);
    return first;
  }
}
