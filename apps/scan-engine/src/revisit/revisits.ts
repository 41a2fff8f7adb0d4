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
    const { client } = this.context;
    const revisit = async (suspect: Suspect) => ({ suspect, verdict: await this.#revisit(suspect) });
    for (let from = 0; from < suspects.length; from += client.batchSize) {
      const batch = suspects.slice(from, from + client.batchSize);
      const verdicts = new Map<Suspect, Verdict | undefined>();
      for await (const { suspect, verdict } of client.inBatches(batch, revisit))
        verdicts.set(suspect, verdict);
      for (const suspect of batch) await this.#record(suspect, verdicts.get(suspect));
      yield batch.length;
    }
  }

  has(place: Place): boolean {
    return this.#done.has(keyOf(place));
  }

  /** The locations that keep a finding from being either found again or shown to be fixed. */
  unjudgedPathsOf(suspects: readonly Suspect[]): string[] {
    return suspects
      .filter((suspect) => this.#unproven.has(suspect) && !this.context.results.hasFound(suspect))
      .map(({ url }) => url.pathname);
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
