import type { Tx } from '../context.js';
import type { License, Scan } from '../generated/client.js';
import { listWaiting, type WaitingScan } from '../scans/live-scans.js';
import { BusyOrigins, type Destination, listOriginHolders, shareOrigin } from '../scans/origins.js';
import { HOLDS_RUNNER } from '../scans/scan-status.js';
import { type FleetRunner, loadFleet } from './fleet.js';
import { type Placement, suits } from './placement.js';
import { statusOf } from './runner.js';
import { type EligibleRunners, SlotMatching } from './slot-matching.js';

/** The pending scans that runners may claim, with the slots and origins that those would take. */
interface Offers {
  scans: WaitingScan[];
  /** The pending scans that wait for another scan of their origin. */
  blocked: WaitingScan[];
  matching: SlotMatching;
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

  /** Counts only the pending scans that have a slot, so that one which waits for a dead runner blocks no other. */
  get isAtLicenseLimit(): boolean {
    return this.claimedCount + this.#matching().size >= this.license.concurrentJobLimit;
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
    for (const [only, another] of this.#runnersForEach())
      if (only && !another) spare.set(only, (spare.get(only) ?? 0) - 1);
    return this.onlineRunners(placement)
      .sort((a, b) => (spare.get(b.id) ?? 0) - (spare.get(a.id) ?? 0))
      .find(({ id }) => this.#matching().hasRoomOn(id));
  }

  hasRoomFor(placement: Placement): boolean {
    return this.#hasRoom(this.#matching(), placement);
  }

  /** Also counts the scans that wait for this origin as if they held slots, or any number of them could be pending. */
  hasRoomAt(destination: Destination, placement: Placement): boolean {
    const blocked = this.#offered().blocked.filter((scan) => shareOrigin(scan, destination));
    if (blocked.length === 0) return this.hasRoomFor(placement);
    const eligible = [...this.#runnersForEach(), ...blocked.map((scan) => this.#runnersFor(scan))];
    return this.#hasRoom(new SlotMatching(this.#freeSlots(), eligible), placement);
  }

  /** Whether a stale scan may go on: not if another scan has taken its slot or its origin. */
  mayResume(scan: Scan): boolean {
    return this.hasRoomFor(scan) && !new BusyOrigins(this.originHolders).aheadOf(scan);
  }

  /** The id of the scan that is using this one's origin, or will be claimed there first. */
  aheadOf(scan: Destination & { id?: string }): string | undefined {
    return this.#offered().origins.aheadOf(scan);
  }

  /** Counts a scan that has just become pending. */
  reserve(scan: WaitingScan): void {
    this.#offer(this.#offered(), scan);
  }

  /** What the runner may claim without taking a slot that another scan needs: those that asked for it, then by age. */
  *offersTo(runner: FleetRunner): Generator<WaitingScan> {
    const eligible = this.#runnersForEach();
    const { scans } = this.#offered();
    const suitable = scans
      .filter((scan) => suits(runner, scan))
      .sort((a, b) => Number(a.runnerId === null) - Number(b.runnerId === null));
    for (const scan of suitable) {
      const ifClaimed = [[runner.id], ...eligible.toSpliced(scans.indexOf(scan), 1)];
      if (new SlotMatching(this.#freeSlots(), ifClaimed).size === this.#matching().size) yield scan;
    }
  }

  #hasRoom(matching: SlotMatching, placement: Placement): boolean {
    return (
      this.claimedCount + matching.size < this.license.concurrentJobLimit &&
      this.onlineRunners(placement).some(({ id }) => matching.hasRoomOn(id))
    );
  }

  #offered(): Offers {
    if (!this.#offers) {
      const matching = new SlotMatching(this.#freeSlots(), []);
      this.#offers = { scans: [], blocked: [], matching, origins: new BusyOrigins(this.originHolders) };
      for (const scan of this.#inWindow) this.#offer(this.#offers, scan);
    }
    return this.#offers;
  }

  /** A scan reserves a slot and its origin together or not at all, so that one which cannot start blocks no other. */
  #offer({ scans, blocked, matching, origins }: Offers, scan: WaitingScan): void {
    if (origins.aheadOf(scan)) {
      blocked.push(scan);
      return;
    }
    scans.push(scan);
    if (matching.add(this.#runnersFor(scan))) origins.add(scan);
  }

  #matching(): SlotMatching {
    return this.#offered().matching;
  }

  #runnersForEach(): EligibleRunners[] {
    return this.#offered().scans.map((scan) => this.#runnersFor(scan));
  }

  #runnersFor(scan: WaitingScan): EligibleRunners {
    return this.onlineRunners(scan).map(({ id }) => id);
  }

  #freeSlots(): Map<string, number> {
    return new Map(
      this.runners.map((runner) => [runner.id, runner.configuredConcurrency - this.currentJobs(runner)]),
    );
  }
}
