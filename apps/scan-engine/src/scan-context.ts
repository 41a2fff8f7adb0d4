import type { CrawlContext } from './crawl/context.js';
import type { Results } from './output/results.js';
import type { Observer } from './recognition/observer.js';
import type { Recogniser } from './recognition/recogniser.js';
import type { Revisits } from './revisits/revisits.js';
import type { Visits } from './revisits/visits.js';

/** What a full scan and a retest both work with. */
export interface ScanContext extends CrawlContext {
  results: Results;
  visits: Visits;
  observer: Observer;
  recogniser: Recogniser;
  revisits: Revisits;
}

/** Messages by warning code. One that is false or undefined does not apply. */
export type Warnings = Record<string, string | false | undefined>;

/** One way to scan. */
export interface Procedure {
  run(): Promise<void>;
  /** What limits the results, even of a run that was cut short. */
  warnings(): Warnings;
}
