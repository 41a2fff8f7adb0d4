import type { CoverageEvent } from '@sortie/contracts';
import type { Emit } from '@sortie/engine-kit';
import type { Rule, Verdict } from '../judging/check.js';
import { identityOf, type Place } from '../judging/place.js';
import type { Findings } from './findings.js';
import { toFinding, TOOL } from './to-finding.js';

/** Keeps a line within about 200 KB, even when every URL is as long as can be. */
const MAX_URLS_PER_EVENT = 100;

export interface ResultOptions {
  /** With this, all is dropped that concerns any other finding than those at these places. */
  only?: readonly Place[];
  login?: string;
  isLoginProven?: () => boolean;
}

/** Turns the verdicts of one pass into findings, and into coverage events, grouped. */
export class Results {
  readonly #coverage = new Map<string, CoverageEvent>();
  /** Coverage that waits for the app to be seen up, or for the login to be seen working. */
  readonly #held: Verdict[] = [];
  readonly #wanted: Set<string> | undefined;
  #isAppUp = false;

  constructor(
    private readonly emit: Emit,
    private readonly findings: Findings,
    private readonly options: ResultOptions = {},
  ) {
    this.#wanted = options.only && new Set(options.only.map(identityOf));
  }

  get isAppUp(): boolean {
    return this.#isAppUp;
  }

  /** Whether the finding that this place belongs to has been reported, here or elsewhere. */
  hasFound(place: Place): boolean {
    return this.findings.has(identityOf(place));
  }

  async add(whole: Verdict): Promise<void> {
    const { login } = this.options;
    const verdict = this.#wantedPartOf(whole);
    for (const sighting of verdict.sightings) {
      const identity = identityOf({ ...verdict, rule: sighting.rule });
      const found = { identity, finding: toFinding(verdict, sighting, login), login };
      if (verdict.isIncidental) this.findings.noteIncidental(found);
      else await this.findings.report(found);
    }
    await this.#coverOrHold({ ...verdict, sightings: [] });
  }

  /** Until this is called, findings are reported but coverage is not. */
  async confirmAppIsUp(): Promise<void> {
    if (this.#isAppUp) return;
    this.#isAppUp = true;
    await this.#release();
  }

  /** Emits the coverage that was being grouped. */
  async flush(): Promise<void> {
    await this.#release();
    for (const event of this.#coverage.values()) await this.emit(event);
    this.#coverage.clear();
  }

  async #release(): Promise<void> {
    for (const verdict of this.#held.splice(0)) await this.#coverOrHold(verdict);
  }

  async #coverOrHold(verdict: Verdict): Promise<void> {
    const mayCover = (this.#isAppUp || verdict.needsNoApp) && (this.options.isLoginProven?.() ?? true);
    if (mayCover) await this.#cover(verdict);
    else this.#held.push(verdict);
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

  async #cover({ url, method, parameter, covered }: Verdict): Promise<void> {
    if (covered.length === 0) return;
    const subject = {
      rules: covered.map(({ id, cweId }) => ({ ruleId: id, cweId })),
      method,
      login: this.options.login,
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
