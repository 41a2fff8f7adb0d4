import { APP_NOT_SEEN } from '@sortie/contracts';
import { type Inconclusive, isPage, type OwnReplies, whatWasSeen } from '@sortie/engine-kit';
import type { KnownActions } from '../actions/known-actions.js';
import type { RevisitContext, Verdict } from '../judging/check.js';
import { keyOf, type Place } from '../judging/place.js';
import type { Results } from '../output/results.js';
import type { Recogniser } from '../recognition/recogniser.js';
import { revisitPage } from './revisit-page.js';
import type { Suspect } from './suspects.js';

interface Context extends Omit<RevisitContext, 'app'> {
  actions: KnownActions;
  results: Results;
  recogniser: Recogniser;
  isSignedIn: boolean;
}

/** Goes back to the places of known findings, and keeps track of what came of each. */
export class Revisits {
  readonly #done = new Set<string>();
  /** Those that have yet to be proven fixed, each with the reason once it has been judged. */
  readonly #unproven = new Map<Suspect, string | undefined>();

  constructor(private readonly context: Context) {}

  /**
   * Yields the size of each batch once it has been judged, so that the caller can show progress or stop.
   * Those that it does not get to stay unproven.
   */
  async *judge(suspects: readonly Suspect[], limit = Infinity): AsyncGenerator<number> {
    const { client, results } = this.context;
    for (const suspect of suspects) this.#unproven.set(suspect, undefined);
    results.want(suspects);

    const revisit = async (suspect: Suspect) => ({ suspect, verdict: await this.#revisit(suspect) });
    const count = Math.min(suspects.length, limit);
    for (let from = 0; from < count; from += client.batchSize) {
      const batch = suspects.slice(from, Math.min(from + client.batchSize, count));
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

  /** The locations that were judged, and keep a finding from being either found again or shown to be fixed. */
  get unjudgedPaths(): string[] {
    return this.#undecided
      .filter(([{ finding }, doubt]) => doubt && this.context.recogniser.recognitionFor(finding).app)
      .map(([{ url }]) => url.pathname);
  }

  /** Why each of those findings is not verified, whatever the crawl and the probes have covered. */
  get inconclusives(): Inconclusive[] {
    return this.#undecided.flatMap(([{ finding, url }, doubt]) => {
      if (!finding) return [];
      const ofApp = this.context.recogniser.recognitionFor(finding).doubt;
      const reason = ofApp ?? doubt ?? `The scan ran out of time, or of locations, before ${url.pathname}.`;
      return { findingId: finding.id, reason, code: ofApp && APP_NOT_SEEN };
    });
  }

  get #undecided(): [Suspect, string | undefined][] {
    return [...this.#unproven].filter(
      ([{ finding, ...place }]) => finding && !this.context.results.hasFound(place),
    );
  }

  async #revisit(suspect: Suspect): Promise<Verdict | undefined> {
    const { scope, actions, recogniser } = this.context;
    const { check, url, finding } = suspect;
    const isElsewhere = url.origin !== scope.start.origin && !check.usesPlainHttpUrl;
    if (isElsewhere) return undefined;

    // Without the app it is still worth a look: whatever answers may have the weakness.
    const { app } = recogniser.recognitionFor(finding);
    const verdict = await actions.inTurnAt(url, () =>
      (check.revisit ?? revisitPage)(suspect, { ...this.context, app, isRevisit: true }),
    );
    if (!verdict || verdict.needsNoApp) return verdict;
    return app ? this.#weigh(suspect, verdict, app) : { ...verdict, covered: [] };
  }

  async #weigh(suspect: Suspect, verdict: Verdict, app: OwnReplies): Promise<Verdict> {
    const { check, rule, url, isUnlinked } = suspect;
    if (isUnlinked) {
      // Without its secret, a page that is still there may well say that it is not.
      const seen = await this.context.observer.look(url);
      if (seen && isPage(seen) && !seen.obstacle && !(await app.saysGone(seen))) return verdict;
      const doubt = `No page links to ${url.pathname} any more, and the secret in its URL is not kept.`;
      return { ...verdict, covered: [], doubt };
    }
    const isOpen = verdict.sightings.length === 0 && !verdict.covered.includes(rule);
    const mayHide = isOpen && !this.context.isSignedIn && !check.survivesLogin?.(url, app);
    const seen = mayHide && (await this.context.observer.look(url));
    return seen && (await app.nowAsksForLogin(seen)) ? { ...verdict, covered: [rule] } : verdict;
  }

  async #record(suspect: Suspect, verdict: Verdict | undefined): Promise<void> {
    const { results } = this.context;
    const { rule, masked } = suspect;
    this.#done.add(keyOf(suspect));
    if (verdict) await results.add(verdict);

    if (verdict?.covered.includes(rule)) {
      this.#unproven.delete(suspect);
      if (masked) await results.add({ ...verdict, url: masked, sightings: [], covered: [rule] });
    } else {
      this.#unproven.set(suspect, verdict?.doubt ?? this.#whyUnjudged(suspect));
      results.withhold(suspect);
    }
  }

  #whyUnjudged({ url }: Suspect): string {
    const { observer } = this.context;
    if (!observer.allows(url)) return `The scan's rules keep it from ${url.pathname}.`;
    const seen = observer.visitOf(url);
    return seen
      ? `${whatWasSeen(seen)}, which proves no fix.`
      : `${url.pathname} gave no reply that proves a fix.`;
  }
}
