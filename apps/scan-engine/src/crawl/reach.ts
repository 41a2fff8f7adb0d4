import { createHash } from 'node:crypto';
import { unescape } from 'node:querystring';
import type { Tag } from '@sortie/engine-kit';
import type { HttpClient } from '../http/client.js';
import { isScript, isSuccess, type Page } from '../http/page.js';
import { isServed, isSignInPage, isSignInWall, leavesOrigin } from '../replies/answers.js';
import type { Scope } from '../scope.js';
import { MISSING_PAGE, withoutQuery } from '../urls.js';

const MIN_DISTINCT_PAGES = 3;

/** Whether the crawl saw enough of the app for a short list of findings to mean anything. */
export class Reach {
  /** By content, because a single-page app answers every path with the same shell. */
  readonly #distinct = new Set<string>();
  /** What the site says about a path that cannot exist. */
  #control: Promise<Page | undefined> | undefined;
  #obstacle: string | undefined;

  constructor(
    private readonly scope: Scope,
    private readonly client: HttpClient,
  ) {}

  async add(page: Page): Promise<void> {
    this.#obstacle ??= this.#obstacleAt(page);
    const isContent = isServed(page) && !leavesOrigin(page) && !isScript(page) && !isSignInPage(page.url);
    if (isContent && this.#distinct.size < MIN_DISTINCT_PAGES) this.#distinct.add(await this.#identify(page));
  }

  /** A sentence for the user, if the crawl reached almost nothing. */
  get shortfall(): string | undefined {
    const { size } = this.#distinct;
    if (size >= MIN_DISTINCT_PAGES) return undefined;
    return [
      `The scan reached ${size} distinct ${size === 1 ? 'page' : 'pages'}, so it says little about the app.`,
      this.#obstacle ?? "If there is more, add seedUrls or an openApiUrl to the target's rules.",
    ].join(' ');
  }

  /** Only a site that answers any path is judged loosely: elsewhere, one word may tell two real pages apart. */
  async #identify(page: Page): Promise<string> {
    const control = await (this.#control ??= this.client.get(new URL(MISSING_PAGE, this.scope.root)));
    if (control && isSuccess(control) && saysTheSame(page, control)) return 'catch-all';
    return createHash('sha256').update(contentOf(page)).digest('hex');
  }

  #obstacleAt(page: Page): string | undefined {
    const where = withoutQuery(page.url);
    if (isSignInWall(page)) return `${where} asks for a login.`;
    if (page.url.href !== this.scope.start.href) return undefined;
    if (page.redirectsTo && !this.scope.allows(page.redirectsTo)) {
      return `${where} redirects out of scope, to ${withoutQuery(page.redirectsTo)}.`;
    }
    return page.status >= 400 ? `${where} answered ${page.status}.` : undefined;
  }
}

const UNSEEN_TEXT = new Set(['script', 'style']);
const LEADS_ELSEWHERE = new Set(['a', 'img', 'iframe', 'script', 'form']);

const TOKEN = /[\w+=-]{10,}/g;
const CLOCK_TIME = /\d\d?:\d\d(?::\d\d)?(?:\.\d{1,9})?/g;

/** What a page shows and leads to, without the nonces, ids and times that differ between two visits. */
export function contentOf({ html, text }: Page): string {
  return (html ? html.tags.map(contentOfTag).join(' ') : text)
    .replace(CLOCK_TIME, '')
    .replace(TOKEN, (token) => (/\d/.test(token) ? '' : token));
}

function contentOfTag({ name, attributes, text }: Tag): string {
  const reference = attributes.get('href') ?? attributes.get('src') ?? attributes.get('action') ?? '';
  const destination = LEADS_ELSEWHERE.has(name) ? (reference.split(/[?#]/)[0] ?? '') : '';
  return `${destination} ${UNSEEN_TEXT.has(name) ? '' : text}`;
}

/** Whether two pages have the same words, apart from numbers and what they repeat of their own URLs. */
export function saysTheSame(one: Page, other: Page): boolean {
  const echoed = new Set([one, other].flatMap(({ url }) => wordsIn(`${url.href} ${unescape(url.href)}`)));
  const vocabularyOf = (page: Page) =>
    [...new Set(wordsIn(contentOf(page)))]
      .filter((word) => !echoed.has(word))
      .sort()
      .join(' ');
  return vocabularyOf(one) === vocabularyOf(other);
}

const wordsIn = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !/\d/.test(word));
