import { MASK, originOf, parseReported, pathOf } from '@sortie/domain';
import type { Row } from '../store/sql.js';

/** A coverage event as it is stored. */
type CoverageRow = Omit<Row<'coverage'>, 'id' | 'scanId'>;

/** The test by which a finding was last seen. */
type Test = Pick<Row<'scanFindings'>, 'tool' | 'rule' | 'method' | 'parameter' | 'login'>;

export type Sighting = Test & { locations: string[] };

export type Gap = { reason: 'other_login' } | { reason: 'not_covered'; uncoveredUrl: string };

type Check = Omit<CoverageRow, 'rules' | 'urls'> & { rules: Set<string>; urlKeys: Set<string> };

const DEFAULT_METHOD = 'GET';

/** The value of `/token=…` is masked together with the rest of the path. Only a session's id is known to end at a slash. */
const SECRET_PAIR_IN_PATH = /(?<!;\w{0,16}sess(?:ion)?id)(?:=|%3D)\[redacted\]/i;

/** What one scan looked at, and so the only URLs where a finding's absence means anything. */
export class Coverage {
  readonly tools = new Set<string>();
  readonly #checksOfRule = new Map<string, Check[]>();
  readonly #checksOfUrl = new Map<string, Check[]>();

  /** A preview runs at another origin, so it is compared by path. */
  constructor(
    rows: CoverageRow[],
    private readonly scan: { scanUrl: string; preview: boolean },
  ) {
    for (const { rules, urls, ...row } of rows) {
      const check = {
        ...row,
        rules: new Set(rules.map(({ ruleId }) => ruleId)),
        urlKeys: new Set(urls.map((url) => this.#normalise(url))),
      };
      this.tools.add(row.tool);
      for (const rule of check.rules) index(this.#checksOfRule, rule, check);
      for (const urlKey of check.urlKeys) index(this.#checksOfUrl, urlKey, check);
    }
  }

  /** Whether the scan says where it ran this rule at all. */
  mentions({ tool, rule }: Test): boolean {
    return this.#checksOfRule.get(rule)?.some((check) => check.tool === tool) ?? false;
  }

  covers(test: Test, url: string): boolean {
    return this.#checksAt(url, test).some(({ login }) => login === test.login);
  }

  /** Why the scan cannot vouch for a finding, or undefined if it ran the same test at every one of its URLs. */
  gapFor({ locations, ...test }: Sighting): Gap | undefined {
    const uncoveredUrl = locations.find((url) => !this.covers(test, url));
    if (uncoveredUrl === undefined) return undefined;
    return locations.every((url) => this.#checksAt(url, test).length > 0)
      ? { reason: 'other_login' }
      : { reason: 'not_covered', uncoveredUrl };
  }

  /** The checks that ran this test there, under any login. */
  #checksAt(url: string, { tool, rule, method, parameter }: Test): Check[] {
    if (this.#isHiddenByMask(url)) return [];

    const ofRule = this.#checksOfRule.get(rule) ?? [];
    // Testing `q` on `/search` covers `/search?q=1`, which testing `/search?q=2` does not.
    return [...new Set([this.#normalise(url), this.#normalise(url, parameter)])].flatMap((urlKey) => {
      const ofUrl = this.#checksOfUrl.get(urlKey) ?? [];
      // An engine may send an event for each URL, or for each rule, so either list may be long.
      return (ofUrl.length < ofRule.length ? ofUrl : ofRule).filter(
        (check) =>
          check.tool === tool &&
          check.rules.has(rule) &&
          check.urlKeys.has(urlKey) &&
          (check.method ?? DEFAULT_METHOD) === (method ?? DEFAULT_METHOD) &&
          (parameter === null ? check.parameters.length === 0 : check.parameters.includes(parameter)),
      );
    });
  }

  /** URLs that differ only in a secret count as one. But a mask may also hide which host or page was meant. */
  #isHiddenByMask(reported: string): boolean {
    if (!reported.includes(MASK)) return false;
    const url = parseReported(reported, this.scan.scanUrl);
    return !url || SECRET_PAIR_IN_PATH.test(url.pathname);
  }

  /** One spelling for each actual URL. Unlike a finding's location, it keeps ids and the query. */
  #normalise(reported: string, withoutParameter: string | null = null): string {
    const url = parseReported(reported, this.scan.scanUrl);
    if (!url) return reported;
    if (withoutParameter !== null) url.searchParams.delete(withoutParameter);
    url.searchParams.sort();
    return `${this.scan.preview ? '' : originOf(url)}${pathOf(url)}?${url.searchParams.toString()}`;
  }
}

function index(checksOf: Map<string, Check[]>, key: string, check: Check): void {
  const checks = checksOf.get(key);
  if (checks) checks.push(check);
  else checksOf.set(key, [check]);
}
