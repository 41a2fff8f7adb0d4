import { APP_NOT_SEEN } from '@sortie/contracts';
import { chunksOf } from '@sortie/domain';
import { type Inconclusive, isPage, type OwnReplies, whatWasSeen } from '@sortie/engine-kit';
import type { RevisitContext } from '../checks/check.js';
import type { Results } from '../output/results.js';
import type { Recogniser } from '../recognition/recogniser.js';
import { keyOf, type RuleLocation, type Verdict } from '../verdicts/verdict.js';
import type { KnownLocation } from './known-locations.js';
import { revisitPage } from './revisit-page.js';

interface Context extends Omit<RevisitContext, 'app'> {
  results: Results;
  recogniser: Recogniser;
  login: string | undefined;
}

/** Goes back to the locations of known findings, and keeps track of what came of each. */
export class Revisits {
  /** How many it has judged. */
  count = 0;
  readonly #done = new Set<string>();
  /** Those that have yet to be proven fixed, each with the reason once it has been judged. */
  readonly #unproven = new Map<KnownLocation, string | undefined>();

  constructor(private readonly context: Context) {}

  /**
   * Yields the size of each batch once it has been judged, so that the caller can show progress or stop.
   * Those that it does not get to stay unproven.
   */
  async *judge(knownLocations: readonly KnownLocation[], limit = Infinity): AsyncGenerator<number> {
    const { client, results } = this.context;
    for (const known of knownLocations) this.#unproven.set(known, undefined);
    results.want(knownLocations);

    const revisit = async (known: KnownLocation) => ({ known, verdict: await this.#revisit(known) });
    for (const batch of chunksOf(knownLocations.slice(0, limit), client.batchSize)) {
      const verdicts = new Map<KnownLocation, Verdict | undefined>();
      for await (const { known, verdict } of client.inBatches(batch, revisit)) verdicts.set(known, verdict);
      for (const known of batch) await this.#record(known, verdicts.get(known));
      this.count += batch.length;
      yield batch.length;
    }
  }

  has(location: RuleLocation): boolean {
    return this.#done.has(keyOf(location));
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

  get #undecided(): [KnownLocation, string | undefined][] {
    return [...this.#unproven].filter(
      ([{ finding, ...location }]) => finding && !this.context.results.hasFound(location),
    );
  }

  async #revisit(known: KnownLocation): Promise<Verdict | undefined> {
    const { scope, actions, recogniser } = this.context;
    const { check, url, finding } = known;
    const isElsewhere = url.origin !== scope.start.origin && !check.usesPlainHttpUrl;
    if (isElsewhere) return undefined;

    // Without the app it is still worth a look: whatever answers may have the weakness.
    const { app } = recogniser.recognitionFor(finding);
    const verdict = await actions.inTurnAt(url, () =>
      (check.revisit ?? revisitPage)(known, { ...this.context, app, isRevisit: true }),
    );
    if (!verdict || verdict.needsNoApp) return verdict;
    return app ? this.#weigh(known, verdict, app) : { ...verdict, covered: [] };
  }

  async #weigh(known: KnownLocation, verdict: Verdict, app: OwnReplies): Promise<Verdict> {
    const { check, rule, url, isUnlinked } = known;
    if (isUnlinked) {
      // Without its secret, a page that is still there may well say that it is not.
      const seen = await this.context.observer.look(url);
      if (seen && isPage(seen) && !seen.obstacle && !(await app.saysGone(seen))) return verdict;
      const doubt = `No page links to ${url.pathname} any more, and the secret in its URL is not kept.`;
      return { ...verdict, covered: [], doubt };
    }
    const isOpen = verdict.sightings.length === 0 && !verdict.covered.includes(rule);
    const mayHide = isOpen && !this.context.login && !check.survivesLogin?.(url, app);
    const seen = mayHide && (await this.context.observer.look(url));
    return seen && (await app.nowAsksForLogin(seen)) ? { ...verdict, covered: [rule] } : verdict;
  }

  async #record(known: KnownLocation, verdict: Verdict | undefined): Promise<void> {
    const { results } = this.context;
    const { rule, masked } = known;
    this.#done.add(keyOf(known));
    if (verdict) await results.add(verdict);

    if (verdict?.covered.includes(rule)) {
      this.#unproven.delete(known);
      if (masked) await results.add({ ...verdict, url: masked, sightings: [], covered: [rule] });
    } else {
      this.#unproven.set(known, verdict?.doubt ?? this.#whyUnjudged(known));
      results.withhold(known);
    }
  }

  #whyUnjudged({ url }: KnownLocation): string {
    const { observer } = this.context;
    if (!observer.allows(url)) return `The scan's rules keep it from ${url.pathname}.`;
    const seen = observer.visitOf(url);
    return seen
      ? `${whatWasSeen(seen)}, which proves no fix.`
      : `${url.pathname} gave no reply that proves a fix.`;
  }
}
