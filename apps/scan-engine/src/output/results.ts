import { type CoverageEvent, MAX_LOCATIONS, type ReportedFinding } from '@sortie/contracts';
import type { Emit } from '@sortie/engine-kit';
import type { Rule, Verdict } from '../judging/check.js';
import { identityOf, type Place } from '../judging/place.js';
import { toFinding, TOOL } from './to-finding.js';

/** Keeps a line within about 200 KB, even when every URL is as long as can be. */
const MAX_URLS_PER_EVENT = 100;

/** Turns verdicts into finding events, one for each location, and into coverage events, grouped. */
export class Results {
  readonly #locationsOfIdentity = new Map<string, Set<string>>();
  readonly #incidental = new Map<string, ReportedFinding>();
  readonly #coverage = new Map<string, CoverageEvent>();
  /** Coverage that waits for the app to be seen up. Undefined once it has been. */
  #held: Verdict[] | undefined = [];
  readonly #wanted: Set<string> | undefined;

  /** With `only`, all is dropped that concerns any other finding than those at these places. */
  constructor(
    private readonly emit: Emit,
    only?: readonly Place[],
  ) {
    this.#wanted = only && new Set(only.map(identityOf));
  }

  get isAppUp(): boolean {
    return this.#held === undefined;
  }

  /** Findings as the server will count them, once it has merged their locations. */
  get count(): number {
    return this.#locationsOfIdentity.size;
  }

  /** Whether the finding that this place belongs to has been reported, here or elsewhere. */
  hasFound(place: Place): boolean {
    return this.#locationsOfIdentity.has(identityOf(place));
  }

  async add(whole: Verdict): Promise<void> {
    const verdict = this.#wantedPartOf(whole);
    for (const sighting of verdict.sightings) {
      const identity = identityOf({ ...verdict, rule: sighting.rule });
      const finding = toFinding(verdict, sighting);

      if (!verdict.isIncidental) await this.#report(identity, finding);
      else if (!this.#incidental.has(identity)) this.#incidental.set(identity, finding);
    }
    if (this.#held && !verdict.needsNoApp) this.#held.push({ ...verdict, sightings: [] });
    else await this.#cover(verdict);
  }

  /** Until this is called, findings are reported but coverage is not. */
  async confirmAppIsUp(): Promise<void> {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const verdict of held) await this.#cover(verdict);
  }

  /** Emits the incidental findings, and the coverage that was being grouped. */
  async flush(): Promise<void> {
    for (const [identity, finding] of this.#incidental) {
      if (!this.#locationsOfIdentity.has(identity)) await this.#report(identity, finding);
    }
    for (const event of this.#coverage.values()) await this.emit(event);
    this.#coverage.clear();
  }

  /** Coverage goes with the sightings, or a finding that was seen but not reported would pass for fixed. */
  #wantedPartOf(verdict: Verdict): Verdict {
    const isWanted = (rule: Rule) => this.#wanted?.has(identityOf({ ...verdict, rule })) ?? true;
    return {
      ...verdict,
      sightings: verdict.sightings.filter(({ rule }) => isWanted(rule)),
      covered: verdict.covered.filter(isWanted),
    };
  }

  async #report(identity: string, finding: ReportedFinding): Promise<void> {
    const locations = this.#locationsOfIdentity.get(identity) ?? new Set();
    if (locations.size === MAX_LOCATIONS || locations.has(finding.affectedUrl)) return;
    this.#locationsOfIdentity.set(identity, locations.add(finding.affectedUrl));
    await this.emit({ type: 'finding', finding });
  }

  async #cover({ url, method, parameter, covered }: Verdict): Promise<void> {
    if (covered.length === 0) return;
    const subject = {
      rules: covered.map(({ id, cweId }) => ({ ruleId: id, cweId })),
      method,
      parameters: parameter === undefined ? undefined : [parameter],
    };
    const key = JSON.stringify(subject);
    const event = this.#coverage.get(key) ?? { type: 'coverage', tool: TOOL, ...subject, urls: [] };
    this.#coverage.set(key, event);

    if (!event.urls.includes(url.href)) event.urls.push(url.href);
    if (event.urls.length < MAX_URLS_PER_EVENT) return;
    this.#coverage.delete(key);
    await this.emit(event);
  }
}
