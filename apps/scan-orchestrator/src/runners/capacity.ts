import type { Tx } from '../context.js';
import type { License, Scan } from '../generated/client.js';
import { BusyOrigins, type Destination, listOriginHolders, shareOrigin } from '../scans/origins.js';
import { HOLDS_RUNNER } from '../scans/scan-status.js';
import { listWaiting, type WaitingScan } from '../scans/waiting.js';
import { type FleetRunner, loadFleet } from './fleet.js';
import { type Placement, suits } from './placement.js';
import { statusOf } from './runner.js';
import { type Choices, Seating } from './seating.js';

/** The pending scans that runners may claim, and what those would take. */
interface Offers {
  scans: WaitingScan[];
  /** The other pending scans, which wait their turn. */
  behind: WaitingScan[];
  seating: Seating;
  origins: BusyOrigins;
}

/** An account's slots and origins, and who holds them. It stays true only while the licence is locked. */
export class Capacity {
  /** Pending scans whose testing window has closed. They hold no slot. */
  readonly outsideWindow: WaitingScan[];
  readonly #inWindow: WaitingScan[];
  #offers?: Offers;

  constructor(
    readonly license: License,
    readonly runners: FleetRunner[],
    private readonly claimedBy: ReadonlyMap<string | null, number>,
    private readonly originHolders: readonly (Destination & { id: string })[],
    pending: WaitingScan[],
    readonly now: Date,
  ) {
    this.outsideWindow = pending.filter(({ isInWindow }) => !isInWindow);
    this.#inWindow = pending.filter(({ isInWindow }) => isInWindow);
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
      await listOriginHolders(tx, accountId),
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
    return this.#hasRoom(this.#seated(), placement);
  }

  /** To a scan of their own origin, those that wait their turn count as if they had slots. That bounds their number. */
  hasRoomAt(destination: Destination, placement: Placement): boolean {
    const behind = this.#offered().behind.filter((scan) => shareOrigin(scan, destination));
    if (behind.length === 0) return this.hasRoomFor(placement);
    const choices = [...this.#choices(), ...behind.map((scan) => this.#choicesOf(scan))];
    return this.#hasRoom(new Seating(this.#freeSlots(), choices), placement);
  }

  /** Whether a stale scan may go on, which it may not once its slot or its turn has gone to another. */
  mayResume(scan: Scan): boolean {
    return this.hasRoomFor(scan) && !new BusyOrigins(this.originHolders).aheadOf(scan);
  }

  /** The id of the scan that has the turn at this one's origin, or is about to be claimed there. */
  aheadOf(scan: Destination & { id?: string }): string | undefined {
    return this.#offered().origins.aheadOf(scan);
  }

  /** Counts a scan that has just become pending. */
  reserve(scan: WaitingScan): void {
    this.#offer(this.#offered(), scan);
  }

  /** What the runner may claim without taking a slot that another scan needs: those that asked for it, then by age. */
  *offersTo(runner: FleetRunner): Generator<WaitingScan> {
    const choices = this.#choices();
    const { scans } = this.#offered();
    const suitable = scans
      .filter((scan) => suits(runner, scan))
      .sort((a, b) => Number(a.runnerId === null) - Number(b.runnerId === null));
    for (const scan of suitable) {
      const ifClaimed = [[runner.id], ...choices.toSpliced(scans.indexOf(scan), 1)];
      if (new Seating(this.#freeSlots(), ifClaimed).size === this.#seated().size) yield scan;
    }
  }

  #hasRoom(seating: Seating, placement: Placement): boolean {
    return (
      this.claimedCount + seating.size < this.license.concurrentJobLimit &&
      this.onlineRunners(placement).some(({ id }) => seating.hasRoomOn(id))
    );
  }

  #offered(): Offers {
    if (!this.#offers) {
      const seating = new Seating(this.#freeSlots(), []);
      this.#offers = { scans: [], behind: [], seating, origins: new BusyOrigins(this.originHolders) };
      for (const scan of this.#inWindow) this.#offer(this.#offers, scan);
    }
    return this.#offers;
  }

  /** A scan that waits its turn takes no slot, and one that gets no slot takes no turn, so neither holds up others. */
  #offer({ scans, behind, seating, origins }: Offers, scan: WaitingScan): void {
    if (origins.aheadOf(scan)) {
      behind.push(scan);
      return;
    }
    scans.push(scan);
    if (seating.add(this.#choicesOf(scan))) origins.add(scan);
  }

  #seated(): Seating {
    return this.#offered().seating;
  }

  #choices(): Choices[] {
    return this.#offered().scans.map((scan) => this.#choicesOf(scan));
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
