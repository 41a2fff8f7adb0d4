import { type CoverageEvent, MAX_LOCATIONS, type ReportedFinding } from '@sortie/contracts';
import { routeOf } from '@sortie/domain';
import type { Verdict } from '../judging/check.js';
import type { Emit } from './event-writer.js';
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

  constructor(private readonly emit: Emit) {}

  /** Findings as the server will count them, once it has merged their locations. */
  get count(): number {
    return this.#locationsOfIdentity.size;
  }

  async add(verdict: Verdict): Promise<void> {
    for (const sighting of verdict.sightings) {
      const { id, scope } = sighting.rule;
      const place = verdict.url.origin + (scope === 'site' ? '' : routeOf(verdict.url));
      const identity = JSON.stringify([id, place, verdict.method, verdict.parameter]);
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
