import type { Tx } from '../context.js';
import type { License } from '../generated/client.js';
import { HOLDS_RUNNER } from '../scans/scan-status.js';
import { listWaiting, type WaitingScan } from '../scans/waiting.js';
import { type FleetRunner, loadFleet } from './fleet.js';
import { type Placement, suits } from './placement.js';
import { statusOf } from './runner.js';
import { type Choices, Seating } from './seating.js';

/** An account's slots, and who holds them. It stays true only while the licence is locked. */
export class Capacity {
  /** Pending scans whose testing window has closed. They hold no slot. */
  readonly outsideWindow: WaitingScan[];
  readonly #offered: WaitingScan[];
  #seating?: Seating;

  constructor(
    readonly license: License,
    readonly runners: FleetRunner[],
    private readonly claimedBy: ReadonlyMap<string | null, number>,
    pending: WaitingScan[],
    readonly now: Date,
  ) {
    this.outsideWindow = pending.filter(({ isInWindow }) => !isInWindow);
    this.#offered = pending.filter(({ isInWindow }) => isInWindow);
  }

  static async load(tx: Tx, license: License, now: Date): Promise<Capacity> {
    const { accountId } = license;
    const runners = await loadFleet(tx, accountId);
    const claimed = await tx.scan.groupBy({
      by: ['runnerId'],
      where: { accountId, ...HOLDS_RUNNER },
      _count: true,
    });
    const claimedBy = new Map(claimed.map(({ runnerId, _count }) => [runnerId, _count]));
    return new Capacity(
      license,
      runners,
      claimedBy,
      await listWaiting(tx, accountId, 'pending_runner', now),
      now,
    );
  }

  get claimedCount(): number {
    return [...this.claimedBy.values()].reduce((total, count) => total + count, 0);
  }

  /** A scan for which no online runner has a slot must not shut out the rest. Its claim checks the limit again. */
  get isAtLicenseLimit(): boolean {
    return this.claimedCount + this.#seated().size >= this.license.concurrentJobLimit;
  }

  currentJobs(runner: FleetRunner): number {
    return this.claimedBy.get(runner.id) ?? 0;
  }

  onlineRunners(placement: Placement): FleetRunner[] {
    const statuses = placement.startedAt ? ['online', 'draining'] : ['online'];
    return this.runners.filter(
      (runner) => suits(runner, placement) && statuses.includes(statusOf(runner, this.now)),
    );
  }

  /** The suitable runner with the most free slots, provided that waiting scans leave it one. */
  selectRunner(placement: Placement): FleetRunner | undefined {
    const spare = this.#freeSlots();
    for (const [only, another] of this.#choices())
      if (only && !another) spare.set(only, (spare.get(only) ?? 0) - 1);
    return this.onlineRunners(placement)
      .sort((a, b) => (spare.get(b.id) ?? 0) - (spare.get(a.id) ?? 0))
      .find(({ id }) => this.#seated().hasRoomOn(id));
  }

  hasRoomFor(placement: Placement): boolean {
    return (
      !this.isAtLicenseLimit && this.onlineRunners(placement).some(({ id }) => this.#seated().hasRoomOn(id))
    );
  }

  /** Counts a scan that has just been offered. */
  reserve(scan: WaitingScan): void {
    this.#offered.push(scan);
    this.#seating?.add(this.#choicesOf(scan));
  }

  /** What the runner may claim without taking a slot that another scan needs: those that asked for it, then by age. */
  *offersTo(runner: FleetRunner): Generator<WaitingScan> {
    const choices = this.#choices();
    const suitable = this.#offered
      .filter((scan) => suits(runner, scan))
      .sort((a, b) => Number(a.runnerId === null) - Number(b.runnerId === null));
    for (const scan of suitable) {
      const ifClaimed = [[runner.id], ...choices.toSpliced(this.#offered.indexOf(scan), 1)];
      if (new Seating(this.#freeSlots(), ifClaimed).size === this.#seated().size) yield scan;
    }
  }

  #seated(): Seating {
    return (this.#seating ??= new Seating(this.#freeSlots(), this.#choices()));
  }

  #choices(): Choices[] {
    return this.#offered.map((scan) => this.#choicesOf(scan));
  }

  #choicesOf(scan: WaitingScan): Choices {
    return this.onlineRunners(scan).map(({ id }) => id);
  }

  #freeSlots(): Map<string, number> {
    return new Map(
      this.runners.map((runner) => [runner.id, runner.configuredConcurrency - this.currentJobs(runner)]),
    );
  }
}
