import { hash } from 'node:crypto';
import type { Tag } from '@sortie/engine-kit';
import type { Link } from '../crawl/links.js';
import type { Page } from '../http/page.js';
import { scriptsIn } from '../markup/active-content.js';
import type { Html } from '../markup/html.js';
import { isServed } from '../replies/answers.js';
import { shapeOfView } from './view-urls.js';

/** These bound the memory that a site can take. */
const MAX_TRAITS = 50_000;
const MAX_VIEWS = 10_000;
/** A page that says less than this leaves it to its scripts. */
const MAX_TEXT_OF_SHELL = 200;
/** A single-page app answers any path with its shell, so these come after the routes that are known to exist. */
const RANK_OF_SHELL = 3;

const SILENT_TAGS = new Set(['script', 'style', 'title', 'noscript']);
/** A string without a slash, which is no path. */
const QUOTED_DATA = /(?<=[:=,(]\s?)(["'])[^"'/\n]{0,500}\1/g;
const BEHAVIOUR_ATTRIBUTE = /^(data-|hx-|x-|ng-|v-|wire:|@)/;

export const hasScripts = (page: Page): page is Page & { html: Html } =>
  page.html !== undefined && isServed(page) && !page.redirectsTo && scriptsIn(page.html.tags).length > 0;

/** The URLs that wait for the browser, each shape once. */
export class Views {
  readonly #traits = new Set<string>();
  readonly #waiting = new Map<string, Link & { rank: number }>();
  readonly #taken = new Set<string>();
  readonly #countInFolder = new Map<string, number>();

  get waiting(): Link[] {
    return [...this.#waiting.values()];
  }

  /** Only if it may behave as no earlier page did. Most pages of a site that is drawn by its server do not. */
  addPage(link: Link, { tags }: Html): void {
    const traits = traitsOf(tags, link.url).filter((trait) => !this.#traits.has(trait));
    for (const trait of traits.slice(0, MAX_TRAITS - this.#traits.size)) this.#traits.add(trait);
    if (traits.length > 0) this.add(link);
    else if (isShell(tags) && !this.#hasPathOf(link.url)) this.add(link, RANK_OF_SHELL);
  }

  add(link: Link, handicap = 0): void {
    const shape = shapeOfView(link.url);
    if (this.#taken.has(shape) || this.#waiting.size === MAX_VIEWS) return;
    const earlier = this.#waiting.get(shape);
    const rank = handicap + this.#siblingsOf(shape, { isNew: !earlier });
    if (!earlier || rank < earlier.rank) this.#waiting.set(shape, { ...link, rank });
  }

  /** The app may have gone there by itself. */
  markAsTaken(url: URL): void {
    this.#waiting.delete(shapeOfView(url));
    this.#taken.add(shapeOfView(url));
  }

  take(): Link | undefined {
    const [next] = [...this.#waiting.values()].sort((one, other) => one.rank - other.rank);
    if (next) this.markAsTaken(next.url);
    return next;
  }

  #hasPathOf({ origin, pathname }: URL): boolean {
    const shape = shapeOfView(new URL(origin + pathname));
    return this.#taken.has(shape) || this.#waiting.has(shape);
  }

  /** `/teas/assam` shows little that `/teas/sencha` did not, so each of a folder waits longer than the last. */
  #siblingsOf(shape: string, { isNew }: { isNew: boolean }): number {
    const folder = shape
      .split(/[/?#]+/)
      .filter(Boolean)
      .slice(2, -1)
      .join('/');
    const count = this.#countInFolder.get(folder) ?? 0;
    if (folder && isNew) this.#countInFolder.set(folder, count + 1);
    return isNew ? count : Math.max(count - 1, 0);
  }
}

/** Its code, and what that code may attach itself to. Ids and quoted data differ between pages that are alike. */
function traitsOf(tags: Tag[], { pathname }: URL): string[] {
  const code = scriptsIn(tags).map((script) =>
    script.replace(QUOTED_DATA, '').replaceAll(pathname.slice(1), ''),
  );
  const hooks = tags.flatMap(({ name, attributes, text }) => [
    ...(name === 'script' ? [attributes.get('src')?.replace(/\?.*/, '') ?? ''] : []),
    ...(name === 'button' || attributes.get('type') === 'button'
      ? [attributes.get('id') ?? attributes.get('value') ?? text]
      : []),
    ...[...attributes.keys()].filter((attribute) => BEHAVIOUR_ATTRIBUTE.test(attribute)),
  ]);
  return [...new Set([...code, ...hooks])].map((trait) => hash('sha1', trait.replace(/\d+|\s+/g, '')));
}

function isShell(tags: Tag[]): boolean {
  const text = tags.map(({ name, text }) => (SILENT_TAGS.has(name) ? '' : text.trim())).join('');
  return text.length < MAX_TEXT_OF_SHELL && !tags.some(({ name }) => name === 'a' || name === 'form');
}
