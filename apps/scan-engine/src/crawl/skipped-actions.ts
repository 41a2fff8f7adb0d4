import { counted, isInScope, MASK, routeOf, someOf } from '@sortie/domain';
import type { KnownActions } from '../actions/known-actions.js';
import type { RouteLog } from '../output/route-log.js';
import type { Scope } from '../scope.js';
import type { AppRequest } from './app-request.js';

/** Bounds the memory that a site can take. */
const MAX_COUNTED = 1000;
/** Each path needs a decision, so more are named than in other warnings. Three such lists fit in one. */
const MAX_LIST_LENGTH = 500;

const MAY_CHANGE = 'It may change data.';

/** The query may hold a token. */
const shown = (url: URL): string => routeOf(url) + (url.search ? '?…' : '');

/** The URLs that were left alone as actions. Some may be ordinary pages, which only the user knows. */
export class SkippedActions {
  readonly #routes = new Set<string>();
  readonly #masked = new Set<string>();

  constructor(
    private readonly scope: Scope,
    private readonly actions: KnownActions,
    private readonly log: RouteLog,
  ) {}

  /** Takes any URL that the scope refused. Nobody misses a logout link. */
  addRefused({
    method = 'GET',
    url,
    source,
  }: Pick<AppRequest, 'url' | 'source'> & { method?: string }): void {
    const reason = whyRefused(this.scope, url);
    if (reason) this.log.skipped({ method, url, source }, reason);
    const isNews = this.scope.actionAt(url) === 'changes-data' && !this.actions.actionAt(url);
    if (isNews && this.#routes.size < MAX_COUNTED) this.#routes.add(shown(url));
    const isMasked = url.origin === this.scope.start.origin && url.pathname.includes(MASK);
    if (isMasked && this.#masked.size < MAX_COUNTED) this.#masked.add(routeOf(url));
  }

  /** Takes a URL that the scope may allow, but that the page has as an action. */
  addAction({ url, source }: Pick<AppRequest, 'url' | 'source'>): void {
    if (!this.scope.allows(url)) {
      this.addRefused({ url, source });
      return;
    }
    this.log.skipped({ method: 'GET', url, source }, MAY_CHANGE);
    // A form may be all that leads to its page.
    if (source === 'form' && this.#routes.size < MAX_COUNTED) this.#routes.add(shown(url));
  }

  get warningOfSecrets(): string | undefined {
    if (this.#masked.size === 0) return undefined;
    return `Links whose path holds one of the login's secrets were not followed: ${someOf([...this.#masked])}.`;
  }

  get warning(): string | undefined {
    const { unrequested, acted } = this.actions;
    const unknown = unrequested.flatMap(({ path, effect }) => (effect === 'unknown' ? path : []));
    const named = [
      ...unrequested.flatMap(({ path, effect }) => (effect === 'unknown' ? [] : path)),
      ...this.#routes,
    ];
    const done = [...new Set(acted.map(shown))];

    const count = this.#routes.size === MAX_COUNTED ? `${named.length} or more` : named.length;
    const subject =
      count === 1 ? 'path that sounds like an action was' : 'paths that sound like actions were';
    const sentences = [
      named.length > 0 && `${count} ${subject} not requested: ${listOf(named)}.`,
      unknown.length > 0 &&
        `The scan left out ${counted(unknown.length, 'operation')} that the API's description does not show to be safe: ${listOf(unknown)}.`,
      named.length + unknown.length > 0 &&
        "Add any that is safe to GET to the target's seedUrls, and the rest to its excludePaths.",
      done.length > 0 &&
        `A GET seems to have changed something at ${listOf(done)}, in this scan or an earlier one, so nothing more is sent there. Exclude what acts, and add what does not to seedUrls.`,
    ];
    return sentences.filter(Boolean).join(' ') || undefined;
  }
}

function listOf(paths: readonly string[]): string {
  let length = 0;
  const listed = paths
    .map((path) => path.slice(0, 100))
    .filter((path) => (length += path.length + 2) <= MAX_LIST_LENGTH);
  const rest = paths.length - listed.length;
  return listed.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** Nobody expects it to go to another origin. */
export function whyRefused(scope: Scope, url: URL): string | undefined {
  if (url.origin !== scope.start.origin) return undefined;
  if (!isInScope(url, scope.start)) return "It is outside the target's path.";
  if (url.href.includes(MASK)) return "Its path holds one of the login's secrets.";
  const action = scope.actionAt(url);
  if (!action) return "The target's excludePaths rule it out.";
  return action === 'ends-session' ? 'It may sign the user out.' : MAY_CHANGE;
}
