import { hash } from 'node:crypto';
import type { RetireJsFeed } from '@sortie/contracts';
import { type Library, toLibrary } from './advisories.js';
import { contentPatternsOf, type Pattern, urlPatternsOf } from './patterns.js';
import { type SearchLimits, TimedSearch } from './timed-search.js';

export interface Detection {
  found: { library: Library; version: string }[];
  /** Those that may be there too, since one of their patterns did not finish. */
  unsearched: Library[];
}

/** Tells libraries and their versions by the feed's patterns and hashes. */
export class Detector {
  readonly libraries: Library[] = [];
  readonly #inSource = new Map<Pattern, Library>();
  readonly #inUrl = new Map<Pattern, Library>();
  readonly #byHash = new Map<string, Detection['found']>();
  /** Most scripts are read in each pass, and inline ones on each page. */
  readonly #ofSource = new Map<string, Detection>();
  readonly #search: TimedSearch;

  constructor(feed: RetireJsFeed, limits?: SearchLimits) {
    this.#search = new TimedSearch(limits);
    for (const [key, entry] of Object.entries(feed)) {
      if (entry.vulnerabilities.length === 0) continue;
      const library = toLibrary(key, entry);
      this.libraries.push(library);
      for (const pattern of contentPatternsOf(entry)) this.#inSource.set(pattern, library);
      for (const pattern of urlPatternsOf(library.name, entry)) this.#inUrl.set(pattern, library);
      for (const [digest, version] of Object.entries(entry.extractors.hashes ?? {}))
        this.#byHash.set(digest, [{ library, version }]);
    }
  }

  inSource(source: string): Detection {
    const digest = hash('sha1', source);
    const known = this.#ofSource.get(digest);
    if (known) return known;
    // The feed's patterns expect line feeds.
    const { found, unsearched } = this.#detect(this.#inSource, source.replace(/\r\n/g, '\n'));
    const detection = { found: [...found, ...(this.#byHash.get(digest) ?? [])], unsearched };
    this.#ofSource.set(digest, detection);
    return detection;
  }

  inUrl({ origin, pathname }: URL): Detection {
    return this.#detect(this.#inUrl, origin + pathname);
  }

  #detect(patterns: Map<Pattern, Library>, text: string): Detection {
    const versionsBy = this.#search.run([...patterns.keys()], text);
    const detection: Detection = { found: [], unsearched: [] };
    for (const [pattern, library] of patterns) {
      const versions = versionsBy.get(pattern);
      if (!versions) detection.unsearched.push(library);
      for (const version of new Set(versions)) detection.found.push({ library, version });
    }
    return detection;
  }
}
