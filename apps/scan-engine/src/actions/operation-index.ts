import { groupBy, matchesWildcards } from '@sortie/domain';
import type { Operation } from '../crawl/openapi.js';
import { PLACEHOLDER } from './operation-effect.js';

/** Routers commonly ignore letter case and a slash at the end. */
export const segmentsOf = (path: string): string[] => path.toLowerCase().split('/').filter(Boolean);

/** Finds the operation that a URL would reach, whatever values fill its path. */
export class OperationIndex {
  readonly #byLength: Map<number, { patterns: string[]; operation: Operation }[]>;

  constructor(operations: readonly Operation[]) {
    const entries = operations.map((operation) => ({ patterns: patternsOf(operation), operation }));
    // As in a router, `/users/me` comes before `/users/{id}`.
    const wildcardsIn = (patterns: string[]) => patterns.filter((pattern) => pattern.includes('*')).length;
    entries.sort((a, b) => wildcardsIn(a.patterns) - wildcardsIn(b.patterns));
    this.#byLength = groupBy(entries, ({ patterns }) => patterns.length);
  }

  at(url: URL): Operation | undefined {
    const segments = segmentsOf(url.pathname);
    // Servers answer for files such as `.env` before any route sees them.
    if (segments.some((segment) => segment.startsWith('.') && segment !== '.well-known')) return undefined;
    return this.#byLength
      .get(segments.length)
      ?.find(({ patterns }) => patterns.every((pattern, at) => matchesWildcards(segments[at] ?? '', pattern)))
      ?.operation;
  }
}

/** `/{slug}` would stand for every file of the site, so it is known by its sample alone. */
function patternsOf({ path, url }: Operation): string[] {
  const patterns = segmentsOf(new URL(url.origin + path.replace(PLACEHOLDER, '*')).pathname);
  return patterns.every((pattern) => pattern === '*') ? segmentsOf(url.pathname) : patterns;
}
