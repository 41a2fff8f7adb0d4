import type { CoverageEvent } from '@sortie/contracts';
import { chunksOf } from '@sortie/domain';
import { identityOf, keyOf, type Rule, type RuleLocation, type Verdict } from '../verdicts/verdict.js';
import type { Findings } from './findings.js';
import { toFinding, TOOL } from './to-finding.js';

/** Keeps a line within about 200 KB, even when every URL is as long as can be. */
const MAX_URLS_PER_EVENT = 100;

export interface ResultOptions {
  /** With this, all is dropped that concerns any other finding than those at these locations. */
  only?: readonly RuleLocation[];
  login?: string;
  /** Gets each URL on which a rule has run. */
  tested?: Set<string>;
}

/** Reports the findings in a pass's verdicts at once. Their coverage waits until it is known whose replies they were. */
export class Results {
  readonly #covering: Verdict[] = [];
  readonly #withheld = new Set<string>();
  readonly #wanted: Set<string> | undefined;

  constructor(
    private readonly findings: Findings,
    private readonly options: ResultOptions = {},
  ) {
    this.#wanted = options.only && new Set(options.only.map(identityOf));
  }

  /** Whether the finding that this location belongs to has been reported, here or elsewhere. */
  hasFound(location: RuleLocation): boolean {
    return this.findings.has(identityOf(location));
  }

  /** In a retest, also keeps the results for these locations. */
  want(locations: readonly RuleLocation[]): void {
    for (const location of locations) this.#wanted?.add(identityOf(location));
  }

  async add(whole: Verdict): Promise<void> {
    const { tested } = this.options;
    const { login = this.options.login } = whole;
    const verdict = this.#wantedPartOf(whole);
    for (const sighting of verdict.sightings) {
      const identity = identityOf({ ...verdict, rule: sighting.rule });
      const found = { identity, finding: toFinding(verdict, sighting, login), login };
      if (verdict.isIncidental) this.findings.noteIncidental(found);
      else await this.findings.report(found);
    }
    if (verdict.covered.length === 0) return;
    this.#covering.push({ ...verdict, sightings: [] });
    tested?.add(verdict.url.href);
  }

  /** Drops the crawl's coverage of a location whose revisit was inconclusive. */
  withhold(location: RuleLocation): void {
    this.#withheld.add(keyOf(location));
  }

  /** One event for each set of rules that ran together. */
  coverage({ isAppSeen }: { isAppSeen: boolean }): CoverageEvent[] {
    const groups = new Map<string, { subject: Omit<CoverageEvent, 'type' | 'urls'>; urls: Set<string> }>();
    for (const {
      url,
      method,
      parameter,
      login = this.options.login,
      covered,
      needsNoApp,
    } of this.#covering) {
      const rules = covered
        .filter((rule) => !this.#withheld.has(keyOf({ rule, url, method, parameter })))
        .map(({ id, cweId }) => ({ ruleId: id, cweId }));
      if (rules.length === 0 || !(isAppSeen || needsNoApp)) continue;

      const parameters = parameter === undefined ? undefined : [parameter];
      const subject = { tool: TOOL, rules, method, login, parameters };
      const key = JSON.stringify(subject);
      const group = groups.get(key) ?? { subject, urls: new Set() };
      groups.set(key, group);
      group.urls.add(url.href);
    }
    return [...groups.values()].flatMap(({ subject, urls }) =>
      chunksOf([...urls], MAX_URLS_PER_EVENT).map((some) => ({ type: 'coverage', ...subject, urls: some })),
    );
  }

  /** Coverage goes with the sightings, or a finding that was seen but not reported would pass for fixed. */
  #wantedPartOf(verdict: Verdict): Verdict {
    const isWanted = (rule: Rule) =>
      [rule.id, ...(rule.aliases ?? [])].some(
        (id) => this.#wanted?.has(identityOf({ ...verdict, rule: { ...rule, id } })) ?? true,
      );
    return {
      ...verdict,
      sightings: verdict.sightings.filter(({ rule }) => isWanted(rule)),
      covered: verdict.covered.filter(isWanted),
    };
  }
}
