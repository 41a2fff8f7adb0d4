import { originOf, parseReported, pathOf } from '../identity/location.js';

/** A coverage event as it is stored. */
export interface CoverageRow {
  tool: string;
  rules: { ruleId: string }[];
  urls: string[];
  method: string | null;
  parameters: string[];
  login: string | null;
}

/** How and where a finding was last seen. */
export interface Sighting {
  tool: string;
  rule: string;
  method: string | null;
  parameter: string | null;
  login: string | null;
  locations: string[];
}

export type Gap = { reason: 'other_login' } | { reason: 'not_covered'; uncoveredUrl: string };

type Checked = Omit<CoverageRow, 'urls'> & { places: Set<string> };

const DEFAULT_METHOD = 'GET';

/** What one scan looked at, and so the only places where its silence means anything. */
export class Coverage {
  readonly tools = new Set<string>();
  readonly #checksOfRule = new Map<string, Checked[]>();

  /** A preview runs at another origin, so it is compared by path. */
  constructor(
    rows: CoverageRow[],
    private readonly scan: { scanUrl: string; preview: boolean },
  ) {
    for (const { urls, ...row } of rows) {
      this.tools.add(row.tool);
      const checked = { ...row, places: new Set(urls.map((url) => this.#placeOf(url))) };
      for (const { ruleId } of row.rules) {
        const key = JSON.stringify([row.tool, ruleId]);
        const checks = this.#checksOfRule.get(key) ?? [];
        checks.push(checked);
        this.#checksOfRule.set(key, checks);
      }
    }
  }

  /** Why the scan cannot vouch for a finding, or undefined if it ran the same test at every one of its URLs. */
  gapFor({ tool, rule, method, parameter, login, locations }: Sighting): Gap | undefined {
    const sameTest = (this.#checksOfRule.get(JSON.stringify([tool, rule])) ?? []).filter(
      (checked) =>
        (checked.method ?? DEFAULT_METHOD) === (method ?? DEFAULT_METHOD) &&
        (parameter === null ? checked.parameters.length === 0 : checked.parameters.includes(parameter)),
    );
    const firstMissedBy = (checks: Checked[]) =>
      locations.find((url) => {
        // Testing `q` on `/search` covers `/search?q=1`, which testing `/search?q=2` does not.
        const [exact, anyValue] = [this.#placeOf(url), this.#placeOf(url, parameter)];
        return !checks.some(({ places }) => places.has(exact) || places.has(anyValue));
      });

    const uncoveredUrl = firstMissedBy(sameTest.filter((checked) => checked.login === login));
    if (uncoveredUrl === undefined) return undefined;
    return firstMissedBy(sameTest) === undefined
      ? { reason: 'other_login' }
      : { reason: 'not_covered', uncoveredUrl };
  }

  /** One spelling for each actual URL. Unlike a finding's location, it keeps ids and the query. */
  #placeOf(reported: string, withoutParameter: string | null = null): string {
    const url = parseReported(reported, this.scan.scanUrl);
    if (!url) return reported;
    if (withoutParameter !== null) url.searchParams.delete(withoutParameter);
    url.searchParams.sort();
    return `${this.scan.preview ? '' : originOf(url)}${pathOf(url)}?${url.searchParams.toString()}`;
  }
}
