import { routeOf } from '@sortie/domain';
import { isScript, isSuccess, type Page } from '../http/page.js';
import { scriptsIn } from '../markup/active-content.js';
import { resolveUrl } from '../urls.js';

/** Bounds the memory that a site can take. */
const MAX_REMEMBERED = 10_000;

/** Code that names a part of the URL and sets none, hands the whole of it on, or loads more code. */
const MAY_READ_URL =
  /\blocation\s*\.\s*(hash|search|href)\b(?!\s*=[^=])|\blocation\s*([),;+}[]|\.toString|$)|\bdocument\s*\.\s*(URL|documentURI|baseURI)\b|\bnewURL\b|\bimport\s*[({*"']|\bimport\s+\w+\s*(,|from\b)/m;

export const mayReadUrl = (code: string): boolean => MAY_READ_URL.test(code);

/** What of a page may read its URL. */
export interface Readers {
  isInline: boolean;
  scripts: string[];
}

/** Tells the few pages whose scripts may read their URL, since trying a page in the browser is costly. */
export class UrlReaders {
  readonly #pages = new Map<string, Readers>();
  readonly #innocentScripts = new Set<string>();

  addPage(page: Page): void {
    const { url, html, text, isWhole } = page;
    if (isScript(page) && isSuccess(page) && isWhole && !mayReadUrl(text))
      this.#innocentScripts.add(url.href);
    if (!html || (this.#pages.size >= MAX_REMEMBERED && !this.#pages.has(routeOf(url)))) return;

    const earlier = this.#pages.get(routeOf(url));
    const sources = html.tags.flatMap(({ name, attributes }) =>
      name === 'script' ? (resolveUrl(attributes.get('src'), html.base)?.href ?? []) : [],
    );
    this.#pages.set(routeOf(url), {
      isInline: earlier?.isInline === true || scriptsIn(html.tags).some(mayReadUrl),
      scripts: [...new Set([...(earlier?.scripts ?? []), ...sources])],
    });
  }

  /** Undefined if nothing does. A page or script that the crawl has not read may do anything. */
  of(url: URL): Readers | undefined {
    const page = this.#pages.get(routeOf(url));
    if (!page) return { isInline: false, scripts: [] };
    const scripts = page.scripts.filter((script) => !this.#innocentScripts.has(script));
    return page.isInline || scripts.length > 0 ? { ...page, scripts } : undefined;
  }
}
