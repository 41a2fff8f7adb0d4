import { someOf } from '@sortie/domain';
import { LoginError } from '@sortie/engine-kit';
import type { Consequence } from '../http/client.js';
import type { Proof } from './proof.js';

/** After so many false alarms, a login page or a 401 no longer brings the session check forward. */
const MAX_FALSE_ALARMS = 3;
/** One expiry may be chance. The second, in a session that is brand new, is the request's doing. */
const TRIES_ALONE = 2;
const MAX_LEFT_IN_A_ROW = 5;

/** What has happened since the session was last confirmed. */
export interface Segment {
  paths: Set<string>;
  /** A reply looked as if the session had expired. */
  isAlarmed: boolean;
  consequences: Consequence[];
}

/** Runs work in segments, each of which counts only if the session is confirmed after it. */
export class SessionSegments {
  current: Segment | undefined;
  readonly #fatalPaths = new Set<string>();
  #falseAlarms = 0;
  #leftInARow = 0;

  constructor(readonly proof: Proof) {}

  get shouldEndEarly(): boolean {
    return this.current?.isAlarmed === true && this.#falseAlarms < MAX_FALSE_ALARMS;
  }

  get warning(): string | undefined {
    if (this.#fatalPaths.size === 0) return undefined;
    return `The session ended each time that the scan requested ${someOf([...this.#fatalPaths])}, so that was not tested. Add what signs the user out to the target's excludePaths.`;
  }

  async run<T>(work: () => Promise<T>): Promise<{ value: T; hasHeld: boolean; paths: Set<string> }> {
    const segment: Segment = { paths: new Set(), isAlarmed: false, consequences: [] };
    this.current = segment;
    const value = await work().finally(() => (this.current = undefined));
    const { paths, isAlarmed, consequences } = segment;

    const hasHeld = paths.size === 0 || (await this.proof.hasHeld());
    this.#falseAlarms = hasHeld ? this.#falseAlarms + Number(isAlarmed) : 0;
    if (hasHeld && paths.size > 0) this.#leftInARow = 0;
    for (const { keep, undo } of consequences) {
      if (hasHeld) await keep?.();
      else undo();
    }
    return { value, hasHeld, paths };
  }

  /** Runs one piece of work as a segment of its own. Work that no session survives is left undone. */
  async runAlone<T>(work: () => Promise<T>, triesLeft = TRIES_ALONE): Promise<T | undefined> {
    const { value, hasHeld, paths } = await this.run(work);
    if (hasHeld) return value;
    if (triesLeft > 1) return this.runAlone(work, triesLeft - 1);

    if (++this.#leftInARow === MAX_LEFT_IN_A_ROW) throw new LoginError('each new session ended at once');
    for (const path of paths) this.#fatalPaths.add(path);
    return undefined;
  }
}
