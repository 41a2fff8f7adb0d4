import { type KeptReplies, keyOf } from '../recognition/kept-replies.js';
import type { Outcome, Verdict } from './outcome.js';
import type { Refusal } from './refusals.js';

/** Further URLs are requested but not remembered, and so never covered. */
const MAX_URLS = 200_000;

/** Every request for one URL with one method. The guard cannot tell which of the tool's rules sent which. */
export interface Visits {
  method: string;
  outcomes: Set<Outcome>;
  destinations: Set<string>;
  cookies: Set<string>;
}

/** What the guard saw, against which a tool's claims are checked. */
export class Traffic {
  /** Requests that were let through. */
  forwarded = 0;
  /** Replies that were not a server's error. */
  replies = 0;
  readonly failures = { count: 0, lastReason: '' };
  readonly refusals = new Map<Refusal, number>();
  readonly #visits = new Map<string, Visits[]>();

  constructor(readonly kept: KeptReplies) {}

  get urls(): string[] {
    return [...this.#visits.keys()];
  }

  visitsOf(url: string): Visits[] {
    return this.#visits.get(keyOf(url)) ?? [];
  }

  /** Whether requests were made for this URL, and the guard sent none of them. */
  wasWithheld(url: string): boolean {
    const outcomes = this.visitsOf(url).flatMap((visits) => [...visits.outcomes]);
    return outcomes.length > 0 && outcomes.every((outcome) => outcome === 'refused');
  }

  /** Whether every such request got the page, or was told that there is none. */
  isSettled(url: string, method = 'GET'): boolean {
    const visits = this.visitsOf(url).find((candidate) => candidate.method === method);
    return !!visits && [...visits.outcomes].every((outcome) => outcome === 'served' || outcome === 'gone');
  }

  /** A login, a denial or an error at this URL has turned out to be the app's own answer. */
  acceptRefusals(url: string): void {
    for (const { outcomes } of this.visitsOf(url)) {
      if ([outcomes.delete('barred'), outcomes.delete('broken')].includes(true)) outcomes.add('gone');
    }
  }

  addRefusal(refusal: Refusal): void {
    this.refusals.set(refusal, (this.refusals.get(refusal) ?? 0) + 1);
  }

  addFailure(reason: string): void {
    this.failures.count++;
    this.failures.lastReason = reason;
  }

  record(
    { url, method }: { url: URL; method: string },
    { outcome, redirectsTo, cookies = [] }: Verdict,
  ): void {
    const key = keyOf(url);
    if (!this.#visits.has(key) && this.#visits.size >= MAX_URLS) return;

    const all = this.#visits.get(key) ?? [];
    let visits = all.find((candidate) => candidate.method === method);
    if (!visits) {
      visits = { method, outcomes: new Set(), destinations: new Set(), cookies: new Set() };
      this.#visits.set(key, [...all, visits]);
    }
    visits.outcomes.add(outcome);
    if (redirectsTo) visits.destinations.add(keyOf(redirectsTo));
    for (const name of cookies) visits.cookies.add(name);
  }
}
