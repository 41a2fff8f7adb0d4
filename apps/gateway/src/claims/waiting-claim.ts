import type { OutputOf, routes } from '@sortie/contracts';
import { Mutex } from 'async-mutex';

export type ClaimResult = OutputOf<typeof routes.runnerProtocol.claimJob>;

/** One runner's request for a job, until it has one, is refused, or gives up. Its attempts never overlap. */
export class WaitingClaim {
  readonly result: Promise<ClaimResult>;
  #resolve!: (result: ClaimResult) => void;
  #reject!: (error: unknown) => void;
  readonly #attempts = new Mutex();
  isOver = false;

  constructor(
    readonly runnerId: string,
    private readonly claim: () => Promise<ClaimResult>,
  ) {
    this.result = new Promise((resolve, reject) => ([this.#resolve, this.#reject] = [resolve, reject]));
  }

  /** It never fails: a refusal goes to `result`. */
  attempt(): Promise<void> {
    return this.#attempts.runExclusive(async () => {
      if (this.isOver) return;
      try {
        const job = await this.claim();
        if (!job) return;
        this.#resolve(job);
      } catch (error) {
        this.#reject(error);
      }
      this.isOver = true;
    });
  }

  /** An attempt that is under way may still win a job. */
  readonly giveUp = (): void => {
    this.isOver = true;
    void this.#attempts.runExclusive(() => this.#resolve(null));
  };
}
