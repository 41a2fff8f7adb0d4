import { someOf } from '@sortie/domain';
import { LoginError } from '@sortie/engine-kit';
import type { Consequence } from '../http/client.js';
import type { Proof } from './proof.js';

/** After so many false alarms, a login page or a 401 no longer brings the session check forward. */
const MAX_FALSE_ALARMS = 3;
/** One expiry may be chance. The second, in a session that is brand new, is the request's doing. */
const TRIES_ALONE = 2;
const MAX_LEFT_IN_A_ROW = 5;
/** Work that takes longer, such as a visit in the browser, may simply outlast a session. */
const SLOW_MS = 10_000;
/** Slow work gets one more, in which it is cut short. */
const TRIES_IF_SLOW = 3;
/** Of the age at which a session was found dead. It may have died long before. */
const SAFE_SHARE_OF_AGE = 1 / 3;

/** What has happened since the session was last confirmed. */
export interface Segment {
  paths: Set<string>;
  begunAt: number;
  /** A reply looked as if the session had expired. */
  isAlarmed: boolean;
  consequences: Consequence[];
}

/** Runs work in segments, each of which counts only if the session is confirmed after it. */
export class SessionSegments {
  current: Segment | undefined;
  readonly #fatalPaths = new Set<string>();
  readonly #slowPaths = new Set<string>();
  /** Unknown for the first session, which the runner began. */
  #renewedAt: number | undefined;
  #longestLifeMs = 0;
  #maxWorkMs = Infinity;
  #falseAlarms = 0;
  #leftInARow = 0;

  constructor(readonly proof: Proof) {}

  get shouldEndEarly(): boolean {
    return this.current?.isAlarmed === true && this.#falseAlarms < MAX_FALSE_ALARMS;
  }

  /** Whether slow work should stop now, so that its session outlives it. */
  get isOverdue(): boolean {
    const allowedMs = Math.max(this.#maxWorkMs, this.#longestLifeMs / 2);
    return this.current !== undefined && performance.now() - this.current.begunAt > allowedMs;
  }

  get warning(): string | undefined {
    const sentences = [
      this.#fatalPaths.size > 0 &&
        `The session ended each time that the scan requested ${someOf([...this.#fatalPaths])}, so that was not tested. Add what signs the user out to the target's excludePaths.`,
      this.#slowPaths.size > 0 &&
        `A session did not last through the scan's work at ${someOf([...this.#slowPaths])}, so long visits were cut short or left out. If sessions expire that soon, give the test account longer ones.`,
    ];
    return sentences.filter(Boolean).join(' ') || undefined;
  }

  async run<T>(work: () => Promise<T>) {
    const segment: Segment = {
      paths: new Set(),
      begunAt: performance.now(),
      isAlarmed: false,
      consequences: [],
    };
    this.current = segment;
    const value = await work().finally(() => (this.current = undefined));
    const { paths, begunAt, isAlarmed, consequences } = segment;
    const tookMs = performance.now() - begunAt;
    const ageMs = this.#renewedAt === undefined ? undefined : performance.now() - this.#renewedAt;

    const hasHeld = paths.size === 0 || (await this.proof.hasHeld());
    this.#falseAlarms = hasHeld ? this.#falseAlarms + Number(isAlarmed) : 0;
    if (!hasHeld) this.#renewedAt = performance.now();
    else if (paths.size > 0) {
      this.#leftInARow = 0;
      this.#longestLifeMs = Math.max(this.#longestLifeMs, ageMs ?? tookMs);
    }
    for (const { keep, undo } of consequences) {
      if (hasHeld) await keep?.();
      else undo();
    }
    return { value, hasHeld, paths, tookMs, ageMs };
  }

  /** Runs one piece of work as a segment of its own. Work that no session survives is left undone. */
  async runAlone<T>(work: () => Promise<T>): Promise<T | undefined> {
    for (let tries = 1; ; tries++) {
      const { value, hasHeld, paths, tookMs, ageMs } = await this.run(work);
      if (hasHeld) return value;

      const mayHaveExpired = tookMs > Math.max(SLOW_MS, this.#longestLifeMs);
      if (mayHaveExpired && ageMs !== undefined) {
        this.#maxWorkMs = Math.min(this.#maxWorkMs, ageMs * SAFE_SHARE_OF_AGE);
        for (const path of paths) this.#slowPaths.add(path);
      }
      if (tries < (mayHaveExpired ? TRIES_IF_SLOW : TRIES_ALONE)) continue;

      if (++this.#leftInARow === MAX_LEFT_IN_A_ROW) throw new LoginError('each new session ended at once');
      if (!mayHaveExpired) for (const path of paths) this.#fatalPaths.add(path);
      return undefined;
    }
  }
}
