import { createHash } from 'node:crypto';
import { isScript, type Page } from '../http/page.js';
import { isServed, isSignInPage, isSignInWall } from '../judging/answers.js';
import type { Scope } from '../scope.js';
import { withoutQuery } from '../urls.js';

const MIN_DISTINCT_PAGES = 3;

/** Whether the crawl saw enough of the app for a short list of findings to mean anything. */
export class Reach {
  /** By content, because a single-page app answers every path with the same shell. */
  readonly #distinct = new Set<string>();
  #obstacle: string | undefined;
  /** Until a page has answered without an error, a 404 may come from a proxy whose app is down. */
  isAppUp = false;

  constructor(private readonly scope: Scope) {}

  add(page: Page): void {
    this.isAppUp ||= page.status < 400;
    this.#obstacle ??= this.#obstacleAt(page);
    if (isServed(page) && !isScript(page) && !isSignInPage(page.url)) {
      this.#distinct.add(createHash('sha256').update(page.body).digest('hex'));
    }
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
