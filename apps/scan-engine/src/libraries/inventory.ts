import { someOf } from '@sortie/domain';
import { isScript, type Page } from '../http/page.js';
import { inlineScriptsOf, scriptUrlsOf } from '../markup/html.js';
import type { Scope } from '../scope.js';
import { withoutQuery } from '../urls.js';
import type { Library } from './advisories.js';
import type { Detection, Detector } from './detector.js';

/** One version of a library that a reply holds or loads. */
export interface Copy {
  library: Library;
  version: string;
  /** How it was told, as the end of a sentence. */
  toldBy: string;
}

export interface Contents {
  copies: Copy[];
  unsearched: Library[];
}

/** No library is shorter, and most of a page's own scripts are. */
const MIN_INLINE_LENGTH = 1000;
const MAX_SCRIPT_TAGS = 200;

/** The libraries in each reply of one pass. */
export class Inventory {
  readonly #contents = new Map<string, Contents>();
  readonly #firstPages = new Map<string, string>();

  /** @param detector Undefined without a feed. */
  constructor(
    readonly detector: Detector | undefined,
    private readonly scope: Scope,
  ) {}

  /** Undefined without a feed. */
  add(page: Page): Contents | undefined {
    const { detector } = this;
    if (!detector) return undefined;
    const contents = merged(isScript(page) ? inScript(page, detector) : this.#inPage(page, detector));
    this.#contents.set(page.url.href, contents);
    return contents;
  }

  at(url: URL): Contents | undefined {
    return this.#contents.get(url.href);
  }

  /** Every page of a site may load the same script, and one is enough to show it. */
  isFirstAt({ href }: URL, { library, version, toldBy }: Copy): boolean {
    const key = JSON.stringify([library.name, version, toldBy]);
    if (!this.#firstPages.has(key)) this.#firstPages.set(key, href);
    return this.#firstPages.get(key) === href;
  }

  get warning(): string | undefined {
    const gaps = [...this.#contents].filter(([, { unsearched }]) => unsearched.length > 0);
    if (gaps.length === 0) return undefined;
    const names = new Set(gaps.flatMap(([, { unsearched }]) => unsearched.map(({ name }) => name)));
    const paths = gaps.map(([href]) => new URL(href).pathname);
    return `The feed's patterns for ${someOf([...names])} were invalid or too slow at ${someOf(paths)}, so those libraries may have gone unnoticed there.`;
  }

  #inPage({ html }: Page, detector: Detector): Contents[] {
    if (!html) return [];
    const inline = inlineScriptsOf(html).filter(({ length }) => length >= MIN_INLINE_LENGTH);
    // Those within the scope are fetched, and their source says more than their name.
    const unfetched = scriptUrlsOf(html).filter((url) => !this.scope.allows(url));
    return [
      told(detector.inSource(inline.join('\n')), "the source of the page's own scripts"),
      ...unfetched
        .slice(0, MAX_SCRIPT_TAGS)
        .map((url) => told(detector.inUrl(url), `the address ${withoutQuery(url)}, which was not fetched`)),
    ];
  }
}

/** A file may keep its old name after an upgrade, so its name counts only where its source says nothing. */
function inScript({ url, text }: Page, detector: Detector): Contents[] {
  const bySource = detector.inSource(text);
  const byName = detector.inUrl(url);
  const found = byName.found.filter(({ library }) => !bySource.found.some((it) => it.library === library));
  return [told(bySource, "the script's source"), told({ ...byName, found }, "the script's address")];
}

const told = ({ found, unsearched }: Detection, toldBy: string): Contents => ({
  copies: found.map((copy) => ({ ...copy, toldBy })),
  unsearched,
});

const merged = (parts: Contents[]): Contents => ({
  copies: parts.flatMap(({ copies }) => copies),
  unsearched: parts.flatMap(({ unsearched }) => unsearched),
});
