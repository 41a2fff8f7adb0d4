import type { EngineJob, KnownFinding } from '@sortie/contracts';
import { maskUrl } from '@sortie/domain';
import type { Observation, Reply } from '@sortie/engine-kit';
import { observationOf, type Outcome } from '../proxy/outcome.js';

/** Enough to choose a profile's routes from. */
const MAX_PAGES = 100;
/** A tool may ask for one URL many times, and a firewall may start to answer between two of them. */
const MAX_REPLIES_OF_A_URL = 5;

/** A URL without its fragment, which no server sees. */
export const keyOf = (url: URL | string): string => {
  const parsed = URL.parse(String(url));
  return parsed ? parsed.origin + parsed.pathname + parsed.search : String(url);
};

/** Those of the tool's replies that must be compared with the app: its first pages, and all at known findings. */
export class KeptReplies {
  readonly pages: Observation[] = [];
  readonly #atLocation = new Map<string, Observation[]>();
  readonly #hasMasked: boolean;

  constructor(private readonly job: EngineJob) {
    const { findings = [], maskedFindings = [] } = job;
    for (const { locations } of [...findings, ...maskedFindings]) {
      for (const location of locations) this.#atLocation.set(keyOf(location), []);
    }
    this.#hasMasked = maskedFindings.length > 0;
  }

  add({ url, method }: { url: URL; method: string }, reply: Reply, outcome: Outcome): void {
    if (method === 'HEAD' || method === 'OPTIONS') return;
    const isPage = method === 'GET' && outcome === 'served' && this.pages.length < MAX_PAGES;
    const kept = this.#find(url.href);
    if (!isPage && !kept) return;

    const seen = observationOf(url, reply);
    if (isPage) this.pages.push(seen);
    // The first, and the last few.
    if (kept && kept.push(seen) > MAX_REPLIES_OF_A_URL) kept.splice(1, 1);
  }

  at(location: string): Observation[] {
    return this.#find(location) ?? [];
  }

  #find(url: string): Observation[] | undefined {
    const masked = () => (this.#hasMasked ? this.#atLocation.get(keyOf(maskUrl(url))) : undefined);
    return this.#atLocation.get(keyOf(url)) ?? masked();
  }

  /** The job's known findings, with each masked location as the URLs that the tool asked for there. */
  get findings(): KnownFinding[] {
    const { findings = [], maskedFindings = [] } = this.job;
    const live = (location: string) => {
      const urls = this.at(location).map(({ url }) => url.href);
      return urls.length > 0 ? [...new Set(urls)] : location;
    };
    return [
      ...findings,
      ...maskedFindings.map((each) => ({ ...each, locations: each.locations.flatMap(live) })),
    ];
  }
}
