import { MASK, routeOf, someOf } from '@sortie/domain';
import type { Scope } from '../scope.js';
import type { Action } from '../state-changing.js';

/** Bounds the memory that a site can take. */
const MAX_COUNTED = 1000;

/** The URLs that were left alone for their names. Some may be ordinary pages, which only the user knows. */
export class SkippedActions {
  readonly #routes = new Set<string>();
  readonly #masked = new Set<string>();
  readonly #operations = new Set<string>();

  constructor(private readonly scope: Scope) {}

  /** Takes any URL that the scope refused. Nobody misses a logout link. */
  addRefused(url: URL): void {
    if (this.scope.actionAt(url) === 'changes-data') this.#add(url);
    const isMasked = url.origin === this.scope.start.origin && url.pathname.includes(MASK);
    if (isMasked && this.#masked.size < MAX_COUNTED) this.#masked.add(routeOf(url));
  }

  /** Takes an OpenAPI operation whose name sounds like an action, although its URL does not. */
  addOperation(url: URL, action: Action): void {
    this.#operations.add(routeOf(url));
    if (action === 'changes-data') this.#add(url);
  }

  isOperation(url: URL): boolean {
    return this.#operations.has(routeOf(url));
  }

  #add(url: URL): void {
    // The query may hold a token.
    if (this.#routes.size < MAX_COUNTED) this.#routes.add(routeOf(url) + (url.search ? '?…' : ''));
  }

  get warningOfSecrets(): string | undefined {
    if (this.#masked.size === 0) return undefined;
    return `Links whose path holds one of the login's secrets were not followed: ${someOf([...this.#masked])}.`;
  }

  get warning(): string | undefined {
    const { size } = this.#routes;
    if (size === 0) return undefined;
    const count = size === MAX_COUNTED ? `${size} or more` : size;
    const subject = size === 1 ? 'path that sounds like an action was' : 'paths that sound like actions were';
    return `${count} ${subject} not requested: ${someOf([...this.#routes])}. Add any that is safe to GET to the target's seedUrls, and the rest to its excludePaths.`;
  }
}
