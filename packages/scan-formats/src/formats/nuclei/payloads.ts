import { hash } from 'node:crypto';
import type { Draft } from '../../results/draft.js';
import { type Fields, objectOf, textsOf } from '../../syntax/json-values.js';

const digestOf = (parts: unknown[]): string => hash('md5', JSON.stringify(parts), 'base64');

/**
 * Notices results that merge and leave no trace, not even a further location. A payload is no part of an identity, since
 * many hold a value that is random in each run.
 */
export class Payloads {
  readonly #firstByPlace = new Map<string, string>();

  /** Whether an earlier result at the same URL, and with the same identity, had another. */
  isAnother(result: Fields, { ruleId, url, method, parameter, anchor, leak }: Draft): boolean {
    const place = digestOf([ruleId, url, method, parameter, anchor, leak?.text]);
    const meta = objectOf(result.meta);
    const payload = digestOf([
      Object.keys(meta)
        .sort()
        .map((name) => [name, meta[name]]),
      textsOf(result['extracted-results'] ?? result.extracted_results).sort(),
      // Only the request shows what a parameter was fuzzed with.
      parameter && result.request,
    ]);
    const first = this.#firstByPlace.get(place) ?? payload;
    this.#firstByPlace.set(place, first);
    return first !== payload;
  }
}
