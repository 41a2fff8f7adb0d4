import { someOf } from '@sortie/domain';
import { BATCH_SIZE } from '../batches.js';
import type { SkippedActions } from '../crawl/skipped-actions.js';
import type { RevisitContext, Verdict } from '../judging/check.js';
import { keyOf, type Place } from '../judging/place.js';
import type { Results } from '../output/results.js';
import { revisitPage } from './revisit-page.js';
import type { Suspect } from './suspects.js';

interface Context extends RevisitContext {
  skipped: SkippedActions;
  results: Results;
}

/** Goes back to the places of known findings, and keeps track of what came of each. */
export class Revisits {
  readonly #done = new Set<string>();
  readonly #unproven = new Set<Suspect>();

  constructor(private readonly context: Context) {}

  /** Yields the size of each batch once it has been judged, so that the caller can show progress or stop. */
  async *judge(suspects: readonly Suspect[]): AsyncGenerator<number> {
    for (let from = 0; from < suspects.length; from += BATCH_SIZE) {
      const batch = suspects.slice(from, from + BATCH_SIZE);
      const verdicts = await Promise.all(batch.map((suspect) => this.#revisit(suspect)));
      for (const [index, suspect] of batch.entries()) await this.#record(suspect, verdicts[index]);
      yield batch.length;
    }
  }

  has(place: Place): boolean {
    return this.#done.has(keyOf(place));
  }

  /** Names the locations that keep a finding from being either found again or shown to be fixed. */
  warningAbout(suspects: readonly Suspect[]): string | undefined {
    const open = suspects.filter(
      (suspect) => this.#unproven.has(suspect) && !this.context.results.hasFound(suspect),
    );
    const paths = [...new Set(open.map(({ url }) => url.pathname))];
    if (paths.length === 0) return undefined;
    return `Known findings could not be judged at ${someOf(paths)}. Those locations are outside the scan's rules, or answered with an error, a login or something else that proves no fix.`;
  }

  async #revisit(suspect: Suspect): Promise<Verdict | undefined> {
    const { scope, skipped } = this.context;
    const { check, url } = suspect;
    const isElsewhere = url.origin !== scope.start.origin && !check.usesPlainHttpUrl;
    if (isElsewhere || skipped.isOperation(url)) return undefined;
    return (check.revisit ?? revisitPage)(suspect, this.context);
  }

  async #record(suspect: Suspect, verdict: Verdict | undefined): Promise<void> {
    this.#done.add(keyOf(suspect));
    if (!verdict?.covered.includes(suspect.rule)) this.#unproven.add(suspect);
    if (verdict) await this.context.results.add(verdict);
  }
}
